package wellplayed.tetris.search;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Playfield;

/**
 * The cells of one shape in one facing, taken from the brick itself. The search places a brick by its <em>corner</em>, the
 * lower left of the box around it, so that two facings which cover the same cells have the same place.
 */
public final class Footprint {
    private static final int FACINGS = Facing.values().length;

    private static final Footprint[] ALL = Shape.ALL.stream()
            .flatMap(shape -> Arrays.stream(Facing.values()).map(facing -> new Footprint(shape, facing)))
            .toArray(Footprint[]::new);

    final Shape shape;
    final Facing facing;

    /** For each of its columns, the lowest row that it covers. */
    final int[] underside;

    /** Where the corner lies from the brick's position. */
    final Cell corner;

    /** The cells, from the corner. */
    final List<Cell> cells;

    final int width;
    final int height;
    private final long[][] columnsAt;

    private Footprint(Shape shape, Facing facing) {
        this.shape = shape;
        this.facing = facing;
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
        underside = new int[width];
        for (int i = cells.size() - 1; i >= 0; i--) {
            underside[cells.get(i).x()] = cells.get(i).y();
        }
        columnsAt = new long[Bitboard.WIDTH - width + 1][Bitboard.WIDTH];
        for (int x = 0; x < columnsAt.length; x++) {
            for (Cell cell : cells) {
                columnsAt[x][x + cell.x()] |= Bitboard.bit(cell.y());
            }
        }
    }

    static Footprint of(Shape shape, Facing facing) {
        return ALL[shape.ordinal() * FACINGS + facing.ordinal()];
    }

    static Footprint numbered(int number) {
        return ALL[number];
    }

    /** Returns one footprint for each set of cells that a shape can cover. */
    public static List<Footprint> distinct(Shape shape) {
        return Arrays.stream(Facing.values())
                .map(facing -> of(shape, facing))
                .filter(brick -> brick.twin() == brick)
                .toList();
    }

    /** Returns the first of its shape's footprints that has the same cells. */
    Footprint twin() {
        int number = shape.ordinal() * FACINGS;
        while (!ALL[number].cells.equals(cells)) {
            number++;
        }
        return ALL[number];
    }

    int number() {
        return shape.ordinal() * FACINGS + facing.ordinal();
    }

    /** Returns how much higher each of its columns begins than the one to the left. */
    public List<Integer> steps() {
        return IntStream.range(1, width)
                .mapToObj(x -> underside[x] - underside[x - 1])
                .toList();
    }

    /** Tells whether a brick at this position covers only free cells. */
    boolean fits(Playfield space, int x, int y) {
        for (int i = 0; i < TetrisBrick.SIZE; i++) {
            Cell cell = cells.get(i);
            if (!space.isFree(x + corner.x() + cell.x(), y + corner.y() + cell.y())) {
                return false;
            }
        }
        return true;
    }

    /** Returns the columns of a board that holds only this brick, on the floor with its corner at x. */
    long[] columnsAt(int x) {
        return columnsAt[x];
    }
}
