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
 * The cells of one shape in one rotation. The search locates a brick by its <em>corner</em>, the lower left of its
 * bounding box, so that two rotations that cover the same cells have the same coordinates.
 */
public final class Footprint {
    private static final int FACINGS = Facing.values().length;

    private static final Footprint[] ALL = Shape.ALL.stream()
            .flatMap(shape -> Arrays.stream(Facing.values()).map(facing -> new Footprint(shape, facing)))
            .toArray(Footprint[]::new);

    final Shape shape;
    final Facing facing;

    /** The index by which {@link #numbered} finds this footprint. */
    final int number;

    /** The lowest row that the brick covers in each of its columns, relative to the corner. */
    final int[] underside;

    /** The offset of the corner from the brick's position. */
    final Cell corner;

    /** The cells, relative to the corner. */
    final List<Cell> cells;

    final int width;
    final int height;
    private final long[][] columnsAt;
    private final LowBoard[] lowBoardsAt;

    private Footprint(Shape shape, Facing facing) {
        this.shape = shape;
        this.facing = facing;
        number = shape.ordinal() * FACINGS + facing.ordinal();
        TetrisBrick brick = shape.newBrick(0, 0);
        brick.rotate(facing.ordinal());
        IntSummaryStatistics xs = brick.getCells().stream().mapToInt(Cell::x).summaryStatistics();
        corner = new Cell(xs.getMin(), brick.getCells().get(0).y());
        cells = brick.getCells().stream()
                .map(cell -> new Cell(cell.x() - corner.x(), cell.y() - corner.y()))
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
        lowBoardsAt = Arrays.stream(columnsAt).map(LowBoard::of).toArray(LowBoard[]::new);
    }

    static Footprint of(Shape shape, Facing facing) {
        return ALL[shape.ordinal() * FACINGS + facing.ordinal()];
    }

    static Footprint numbered(int number) {
        return ALL[number];
    }

    /** Returns a shape's footprints, without the rotations that look like an earlier one. */
    public static List<Footprint> distinct(Shape shape) {
        return Arrays.stream(Facing.values())
                .map(facing -> of(shape, facing))
                .filter(brick -> brick.canonical() == brick)
                .toList();
    }

    /** Returns the first footprint of this shape that has the same cells. */
    Footprint canonical() {
        int first = shape.ordinal() * FACINGS;
        while (!Arrays.equals(ALL[first].columnsAt(0), columnsAt(0))) {
            first++;
        }
        return ALL[first];
    }

    /** Returns the cells, relative to the corner and sorted. */
    public List<Cell> cells() {
        return cells;
    }

    /** Returns the steps of the underside: how much higher each column begins than the one to its left. */
    public List<Integer> steps() {
        return IntStream.range(1, width)
                .mapToObj(x -> underside[x] - underside[x - 1])
                .toList();
    }

    /** Tells whether the brick covers only free cells when its position, not its corner, is (x, y). */
    boolean fits(Playfield space, int x, int y) {
        for (int i = 0; i < TetrisBrick.SIZE; i++) {
            Cell cell = cells.get(i);
            if (!space.isFree(x + corner.x() + cell.x(), y + corner.y() + cell.y())) {
                return false;
            }
        }
        return true;
    }

    /** Returns the columns of a board that holds only this brick, with its corner at (x, 0). */
    long[] columnsAt(int x) {
        return columnsAt[x];
    }

    /** Returns the same board in two words. */
    LowBoard lowBoardAt(int x) {
        return lowBoardsAt[x];
    }
}
