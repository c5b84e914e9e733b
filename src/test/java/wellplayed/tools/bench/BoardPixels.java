package wellplayed.tools.bench;

import java.awt.Color;
import java.awt.Point;
import java.awt.Rectangle;
import javax.swing.JComponent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.board.GamePainter;
import wellplayed.tetris.ui.board.Grid;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.theme.Pen;

/** Reads the cells of the player's board off the screen. The grid is in the screen's coordinates. */
record BoardPixels(Framebuffer screen, Grid grid, Tiles tiles) {
    /** How far a channel in the middle of a tile may be from the tile's colour, since its face is lit a little. */
    private static final int TOLERANCE = 26;

    /** Finds the board of a display. Call it on Swing's thread. */
    static BoardPixels of(Framebuffer screen, TetrisDisplay display) {
        return of(screen, display, Launch.boardOf(display).painter(), display.getGame());
    }

    static BoardPixels of(Framebuffer screen, JComponent view, GamePainter painter, TetrisGame game) {
        Grid grid = painter.layOut(Pen.sizeOnScreen(view), game).grid();
        Point origin = view.getLocationOnScreen();
        Rectangle box = new Rectangle(grid.box());
        box.translate(origin.x, origin.y);
        return new BoardPixels(screen, new Grid(box, grid.cell()), painter.tiles());
    }

    int rows() {
        return grid.box().height / grid.cell();
    }

    int columns() {
        return grid.box().width / grid.cell();
    }

    /** Tells whether a column shows a tile of this colour number, from a row upwards. */
    boolean shows(int tile, int column, int lowestRow) {
        Color colour = tiles.color(tile);
        for (int row = lowestRow; row < rows(); row++) {
            Rectangle square = grid.square(column, row);
            Color seen = new Color(screen.rgb((int) square.getCenterX(), (int) square.getCenterY()));
            if (Math.abs(seen.getRed() - colour.getRed()) <= TOLERANCE
                    && Math.abs(seen.getGreen() - colour.getGreen()) <= TOLERANCE
                    && Math.abs(seen.getBlue() - colour.getBlue()) <= TOLERANCE) {
                return true;
            }
        }
        return false;
    }
}
