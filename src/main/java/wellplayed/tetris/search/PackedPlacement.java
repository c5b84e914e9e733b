package wellplayed.tetris.search;

import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Spin;

/**
 * A {@link Placement} packed into an int, so that a search can list millions without allocating. From the highest byte
 * to the lowest, it holds the spin, the number of the {@link Footprint}, and the x and y of the brick's corner.
 */
public final class PackedPlacement {
    private static final int FIELD_BITS = 8;
    private static final int FIELD_MASK = (1 << FIELD_BITS) - 1;
    private static final int BRICK_SHIFT = 2 * FIELD_BITS;
    private static final int SPIN_SHIFT = BRICK_SHIFT + FIELD_BITS;
    private static final Spin[] SPINS = Spin.values();

    private PackedPlacement() {}

    /** Packs a brick, without a spin, by the coordinates of its corner. */
    static int of(Footprint brick, int left, int bottom) {
        return brick.number << BRICK_SHIFT | left << FIELD_BITS | bottom;
    }

    /** Packs a brick, without a spin, by its position as in {@link Placement}. */
    public static int of(Shape shape, Facing facing, int x, int y) {
        Footprint brick = Footprint.of(shape, facing);
        return of(brick, x + brick.corner.x(), y + brick.corner.y());
    }

    public static int of(Placement place) {
        return with(of(place.shape(), place.facing(), place.x(), place.y()), place.spin());
    }

    /** Packs a placement so that all rotations that cover the same cells give the same number. */
    static int canonical(Placement place) {
        int packed = of(place);
        return with(of(brick(packed).canonical(), left(packed), bottom(packed)), place.spin());
    }

    static int with(int withoutSpin, Spin spin) {
        return withoutSpin | spin.ordinal() << SPIN_SHIFT;
    }

    public static Placement toPlacement(int packed) {
        Footprint brick = brick(packed);
        int x = left(packed) - brick.corner.x();
        int y = bottom(packed) - brick.corner.y();
        return new Placement(brick.shape, brick.facing, x, y, spin(packed));
    }

    static Footprint brick(int packed) {
        return Footprint.numbered(packed >>> BRICK_SHIFT & FIELD_MASK);
    }

    /** Returns the leftmost column that the brick covers. */
    public static int left(int packed) {
        return packed >>> FIELD_BITS & FIELD_MASK;
    }

    /** Returns the lowest row that the brick covers. */
    public static int bottom(int packed) {
        return packed & FIELD_MASK;
    }

    /** Returns the highest row that the brick covers. */
    public static int top(int packed) {
        return bottom(packed) + brick(packed).height - 1;
    }

    /** Returns the rows that the brick covers, as the bits of a column. */
    public static long rows(int packed) {
        return ~(-1L >>> brick(packed).height) >>> bottom(packed);
    }

    /** Returns the columns of a board that holds only this brick, in its lower left corner. They must not be changed. */
    public static long[] cellsByColumn(int packed) {
        return brick(packed).columnsAt(0);
    }

    /** Returns the columns that the brick covers, with bit x set for column x. */
    public static int columns(int packed) {
        return ((1 << brick(packed).width) - 1) << left(packed);
    }

    public static Shape shape(int packed) {
        return brick(packed).shape;
    }

    public static Spin spin(int packed) {
        return SPINS[packed >>> SPIN_SHIFT];
    }

    /** Counts the brick's cells in some rows, which are given as the bits of a column. */
    public static int cellsIn(int packed, long rows) {
        int cells = 0;
        for (long column : brick(packed).columnsAt(0)) {
            cells += Long.bitCount(column >>> bottom(packed) & rows);
        }
        return cells;
    }

    /** Tells whether the brick would complete a row. */
    public static boolean fillsRow(int packed, Bitboard board) {
        long[] added = brick(packed).columnsAt(left(packed));
        long full = -1;
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            full &= board.columns[x] | added[x] >>> bottom(packed);
        }
        return full != 0;
    }

    /** Tells whether the brick is under an overhang, so that a straight drop cannot reach it. */
    public static boolean isCovered(int packed, Bitboard board) {
        int[] underside = brick(packed).underside;
        long above = 0;
        for (int i = 0; i < underside.length; i++) {
            above |= board.columns[left(packed) + i] << (bottom(packed) + underside[i]);
        }
        return above != 0;
    }
}
