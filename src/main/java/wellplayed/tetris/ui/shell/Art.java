package wellplayed.tetris.ui.shell;

import java.awt.Color;
import java.awt.Rectangle;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.theme.Pen;

/** The picture on a tile of the home screen. It takes its colours from the pieces, so it follows their palette. */
interface Art {
    /** Paints the picture into a square of device pixels. */
    void paint(Pen pen, Rectangle square, Tiles cells);

    /** Returns the colour that tints the tile. */
    Color color(Tiles cells);

    /** Tells whether the picture should be as high as its tile. */
    boolean isLarge();
}
