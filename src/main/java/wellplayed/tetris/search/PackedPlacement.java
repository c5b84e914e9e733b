package wellplayed.tetris.search;

import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Spin;

/** A {@link Placement} in one int, so that a search can list millions without making an object. */
public final class PackedPlacement {
    private static final int FIELD_BITS = 8;
    private static final int FIELD = (1 << FIELD_BITS) - 1;
    private static final int BRICK_SHIFT = 2 * FIELD_BITS;
    private static final int SPIN_SHIFT = BRICK_SHIFT + FIELD_BITS;
    private static final Spin[] SPINS = Spin.values();

    private PackedPlacement() {}

    /** Places a brick by its corner. */
    static int of(Footprint brick, int left, int bottom) {
        return brick.number() << BRICK_SHIFT | left << FIELD_BITS | bottom;
    }

    /** Places a brick by its position. */
    public static int of(Shape shape, Facing facing, int x, int y) {
        Footprint brick = Footprint.of(shape, facing);
        return of(brick, x + brick.corner.x(), y + brick.corner.y());
    }

    public static int of(Placement place) {
        return with(of(place.shape(), place.facing(), place.x(), place.y()), place.spin());
    }

    static int with(int plainSpot, Spin spin) {
        return plainSpot | spin.ordinal() << SPIN_SHIFT;
    }

    public static Placement toPlacement(int packed) {
        Footprint brick = brick(packed);
        return new Placement(
                brick.shape,
                brick.facing,
                left(packed) - brick.corner.x(),
                bottom(packed) - brick.corner.y(),
                spin(packed));
    }

    static Footprint brick(int packed) {
        return Footprint.numbered(packed >>> BRICK_SHIFT & FIELD);
    }

    static int left(int packed) {
        return packed >>> FIELD_BITS & FIELD;
    }

    /** Returns the lowest row that the brick covers. */
    public static int bottom(int packed) {
        return packed & FIELD;
    }

    /** Returns the highest row that the brick covers. */
    public static int top(int packed) {
        return bottom(packed) + brick(packed).height - 1;
    }

    public static Shape shape(int packed) {
        return brick(packed).shape;
    }

    public static Spin spin(int packed) {
        return SPINS[packed >>> SPIN_SHIFT];
    }

    /** Returns how many of the brick's cells lie in these rows, which are given as a column's bits. */
    public static int cellsIn(int packed, long rows) {
        int cells = 0;
        for (long column : brick(packed).columnsAt(0)) {
            cells += Long.bitCount(column >>> bottom(packed) & rows);
        }
        return cells;
    }

    /** Returns in how many columns the brick would have an empty cell right under it. */
    public static int gapsUnder(int packed, Bitboard board) {
        int[] underside = brick(packed).underside;
        long gaps = 0;
        for (int i = 0; i < underside.length; i++) {
            gaps += (~board.columns[left(packed) + i] >>> 1 << (bottom(packed) + underside[i])) >>> (Long.SIZE - 1);
        }
        return (int) gaps;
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

    /** Tells whether the stack hangs over the brick, so that it cannot simply be dropped there. */
    public static boolean isCovered(int packed, Bitboard board) {
        int[] underside = brick(packed).underside;
        long above = 0;
        for (int i = 0; i < underside.length; i++) {
            above |= board.columns[left(packed) + i] << (bottom(packed) + underside[i]);
        }
        return above != 0;
    }
}
