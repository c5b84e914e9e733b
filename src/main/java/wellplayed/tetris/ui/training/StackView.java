package wellplayed.tetris.ui.training;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import javax.swing.JComponent;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.ui.board.Grid;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.board.WellPainter;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** A small picture of a stack, as large as fits. */
final class StackView extends JComponent {
    private static final int LEAST_ROWS = 5;
    private static final int LARGEST_CELL = 30;
    private static final int FRAME_ROOM = 6;

    private final WellPainter painter;
    private Well stack = new Well(Setup.ROWS, Setup.COLS);

    StackView(Tiles tiles) {
        painter = new WellPainter(tiles);
    }

    void show(Well next) {
        stack = next;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            Dimension size = pen.sizeOf(this);
            int rows = Math.max(LEAST_ROWS, stack.height() + 1);
            int room = (int) pen.pixels(FRAME_ROOM);
            int fitting = Math.min((size.width - room) / stack.cols(), (size.height - room) / rows);
            int cell = Math.max(1, Math.min((int) pen.pixels(LARGEST_CELL), fitting));
            int width = cell * stack.cols();
            Grid grid = new Grid(
                    new Rectangle((size.width - width) / 2, (size.height - cell * rows) / 2, width, cell * rows), cell);
            painter.drawEmptyWell(pen, grid, Theme.colors().line());
            painter.drawStack(pen, grid, stack, false);
        }
    }
}
