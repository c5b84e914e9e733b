package wellplayed.tetris.ui.board;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.IntSummaryStatistics;
import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Well;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** Draws a well and the bricks in it. */
public record WellPainter(Tiles tiles) {
    private static final double FRAME = 0.07;
    private static final double GARBAGE_BAR = 0.35;
    private static final double GHOST_LINE = 0.07;
    private static final double GHOST_TINT = 0.16;
    private static final double HEADROOM_SHADE = 0.5;

    /** Draws the empty well, in a frame of the given colour. */
    public void drawEmptyWell(Pen pen, Grid grid, Color frameColor) {
        Rectangle box = grid.box();
        Rectangle frame = new Rectangle(box);
        int thickness = thickness(grid, FRAME);
        frame.grow(thickness, thickness);
        pen.frame(frameColor, frame, thickness);
        pen.fill(Theme.colors().inset(), box.x, box.y, box.width, box.height);
        if (tiles.style().grid()) {
            drawGridLines(pen, grid);
        }
    }

    /** Draws the empty headroom: the part of {@code board} above {@code well}, as a fainter well that is open at the top. */
    void drawHeadroom(Pen pen, Grid well, Grid board) {
        Rectangle box = board.box();
        int height = box.height - well.box().height;
        int wall = thickness(well, FRAME);
        Palette colors = Theme.colors();
        pen.fill(colors.faint(), box.x - wall, box.y, box.width + 2 * wall, height);
        pen.fill(Palette.mix(colors.background(), colors.inset(), HEADROOM_SHADE), box.x, box.y, box.width, height);
    }

    private static void drawGridLines(Pen pen, Grid grid) {
        Rectangle box = grid.box();
        for (int x = grid.cell(); x < box.width; x += grid.cell()) {
            pen.fill(Theme.colors().faint(), box.x + x - 1, box.y, 1, box.height);
        }
        for (int y = grid.cell(); y < box.height; y += grid.cell()) {
            pen.fill(Theme.colors().faint(), box.x, box.y + y - 1, box.width, 1);
        }
    }

    /** Draws the filled cells. The stack of a game that is {@code lost} is grey, and is cut off at the grid's top. */
    public void drawStack(Pen pen, Grid grid, Well well, boolean lost) {
        int rows = lost ? Math.min(well.height(), grid.box().height / grid.cell()) : well.height();
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < well.cols(); x++) {
                if (well.colorAt(x, y) != Well.EMPTY) {
                    tiles.draw(pen, lost ? Well.GARBAGE : well.colorAt(x, y), grid.square(x, y));
                }
            }
        }
    }

    /** Draws a bar left of the well, with a segment for each row of garbage that waits to rise. */
    public void drawWaitingGarbage(Pen pen, Grid grid, int rows) {
        int width = (int) Math.max(2, grid.cell() * GARBAGE_BAR);
        for (int y = 0; y < rows; y++) {
            Rectangle row = grid.row(y);
            pen.fill(Theme.colors().bad(), row.x - width - width / 2, row.y, width, row.height - 1);
        }
    }

    public void drawBrick(Pen pen, Grid grid, List<Cell> cells, int color) {
        cells.forEach(cell -> tiles.draw(pen, color, grid.square(cell.x(), cell.y())));
    }

    /** Draws the outline of where the brick would land. */
    void drawGhost(Pen pen, Grid grid, Well well, TetrisBrick brick) {
        TetrisBrick ghost = brick.copy();
        ghost.move(0, -well.dropDistance(brick));
        drawOutline(pen, grid, ghost.getCells(), tiles.color(brick.getColorNumber()));
    }

    /** Tints the cells and draws one outline around the whole group. */
    void drawOutline(Pen pen, Grid grid, List<Cell> cells, Color color) {
        int line = thickness(grid, GHOST_LINE);
        Color tint = Palette.mix(Theme.colors().inset(), color, GHOST_TINT);
        for (Cell cell : cells) {
            Rectangle square = grid.square(cell.x(), cell.y());
            pen.fill(tint, square.x, square.y, square.width, square.height);
            for (int right = -1; right <= 1; right++) {
                for (int up = -1; up <= 1; up++) {
                    if (!cells.contains(new Cell(cell.x() + right, cell.y() + up))) {
                        // Fill the part of this cell that is within one line width of the neighbour.
                        Rectangle near = grid.square(cell.x() + right, cell.y() + up);
                        near.grow(line, line);
                        Rectangle edge = near.intersection(square);
                        pen.fill(color, edge.x, edge.y, edge.width, edge.height);
                    }
                }
            }
        }
    }

    /** Draws a shape in its spawn rotation, centred in a box. */
    public void drawPreview(Pen pen, Shape shape, int color, Rectangle2D box, int cell) {
        List<Cell> cells = shape.newBrick(0, 0).getCells();
        IntSummaryStatistics xs = cells.stream().mapToInt(Cell::x).summaryStatistics();
        int rows = cells.get(cells.size() - 1).y() + 1;
        int left = (int) Math.round(box.getCenterX() - cell * (xs.getMin() + xs.getMax() + 1) / 2.0);
        int top = (int) Math.round(box.getCenterY() - cell * rows / 2.0);
        drawBrick(pen, new Grid(new Rectangle(left, top, 0, rows * cell), cell), cells, color);
    }

    private static int thickness(Grid grid, double share) {
        return (int) Math.max(1, Math.round(grid.cell() * share));
    }
}
