package wellplayed.tetris.search;

import java.util.IntSummaryStatistics;
import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;

/**
 * The cells of one shape in one facing, taken from the brick itself. The search places a brick by its <em>corner</em>, the
 * lower left of the box around it, so that two facings which cover the same cells have the same place.
 */
final class Footprint {
    /** Where the corner lies from the brick's position. */
    final Cell corner;

    /** The cells, from the corner. */
    final List<Cell> cells;

    final int width;
    final int height;
    private final long[][] columnsAt;

    Footprint(Shape shape, Facing facing) {
        TetrisBrick brick = shape.newBrick(0, 0);
        brick.rotate(facing.ordinal());
        IntSummaryStatistics xs = brick.getCells().stream().mapToInt(Cell::x).summaryStatistics();
        Cell lowerLeft = new Cell(xs.getMin(), brick.getCells().get(0).y());
        corner = lowerLeft;
        cells = brick.getCells().stream()
                .map(cell -> new Cell(cell.x() - lowerLeft.x(), cell.y() - lowerLeft.y()))
                .toList();
        width = xs.getMax() - xs.getMin() + 1;
        height = cells.get(cells.size() - 1).y() + 1;
        columnsAt = new long[Board.WIDTH - width + 1][Board.WIDTH];
        for (int x = 0; x < columnsAt.length; x++) {
            for (Cell cell : cells) {
                columnsAt[x][x + cell.x()] |= Board.bit(cell.y());
            }
        }
    }

    /** Returns the columns of a board that holds only this brick, on the floor with its corner at x. */
    long[] columnsAt(int x) {
        return columnsAt[x];
    }
}
