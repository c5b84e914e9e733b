package wellplayed.tetris.ui.help;

import java.awt.Rectangle;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.theme.Pen;

/** A small picture that explains a term. */
interface Picture {
    /** Paints the picture into a box of device pixels. */
    void paint(Pen pen, Rectangle box, Tiles tiles);

    /** Tells whether the picture needs the page's whole width, and so goes below its text. */
    default boolean isWide() {
        return false;
    }
}
