package wellplayed.tetris.ui.training;

import java.awt.Color;
import java.awt.Rectangle;
import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.search.Arrangement.Part;
import wellplayed.tetris.ui.board.GamePainter;
import wellplayed.tetris.ui.board.Grid;
import wellplayed.tetris.ui.board.Layout;
import wellplayed.tetris.ui.board.Overlay;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;

/** Shows the missing parts of a shape on a board, as faint cells in their colours, for the player to build over. */
final class ShapeGhost implements Overlay {
    private static final double TINT = 0.34;
    private static final double TINT_INSET = 0.1;
    private static final double DOT_INSET = 0.4;

    private final GamePainter painter;
    private List<Part> parts = List.of();

    ShapeGhost(GamePainter painter) {
        this.painter = painter;
    }

    void show(List<Part> missing) {
        parts = missing;
        painter.add(this);
    }

    @Override
    public void drawUnderGhost(Pen pen, Layout layout) {
        draw(pen, layout.grid(), TINT_INSET, TINT);
    }

    /** A dot in each cell can still be seen where the brick's own ghost lies on the shape. */
    @Override
    public void drawUnderBrick(Pen pen, Layout layout) {
        draw(pen, layout.grid(), DOT_INSET, 1);
    }

    private void draw(Pen pen, Grid grid, double inset, double opacity) {
        int margin = (int) Math.max(1, grid.cell() * inset);
        for (Part part : parts) {
            Color color = Palette.fade(painter.tiles().color(part.shape().color()), opacity);
            for (Cell cell : part.cells()) {
                Rectangle square = grid.square(cell.x(), cell.y());
                square.grow(-margin, -margin);
                pen.fill(color, square);
            }
        }
    }
}
