package wellplayed.tetris.search;

import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Spin;

/** A {@link Placement} in one int, so that a search can list millions without making an object. */
public final class Spot {
    private static final int FIELD_BITS = 8;
    private static final int FIELD = (1 << FIELD_BITS) - 1;
    private static final int BRICK_SHIFT = 2 * FIELD_BITS;
    private static final int SPIN_SHIFT = BRICK_SHIFT + FIELD_BITS;
    private static final Spin[] SPINS = Spin.values();

    private Spot() {}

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

    public static Placement toPlacement(int spot) {
        Footprint brick = brick(spot);
        return new Placement(
                brick.shape, brick.facing, left(spot) - brick.corner.x(), bottom(spot) - brick.corner.y(), spin(spot));
    }

    static Footprint brick(int spot) {
        return Footprint.numbered(spot >>> BRICK_SHIFT & FIELD);
    }

    static int left(int spot) {
        return spot >>> FIELD_BITS & FIELD;
    }

    /** Returns the lowest row that the brick covers. */
    public static int bottom(int spot) {
        return spot & FIELD;
    }

    /** Returns the highest row that the brick covers. */
    public static int top(int spot) {
        return bottom(spot) + brick(spot).height - 1;
    }

    public static Shape shape(int spot) {
        return brick(spot).shape;
    }

    public static Spin spin(int spot) {
        return SPINS[spot >>> SPIN_SHIFT];
    }

    /** Returns how many of the brick's cells lie in these rows, which are given as a column's bits. */
    public static int cellsIn(int spot, long rows) {
        int cells = 0;
        for (long column : brick(spot).columnsAt(0)) {
            cells += Long.bitCount(column >>> bottom(spot) & rows);
        }
        return cells;
    }

    /** Returns in how many columns the brick would have an empty cell right under it. */
    public static int gapsUnder(int spot, Board board) {
        int[] underside = brick(spot).underside;
        long gaps = 0;
        for (int i = 0; i < underside.length; i++) {
            gaps += (~board.columns[left(spot) + i] >>> 1 << (bottom(spot) + underside[i])) >>> (Long.SIZE - 1);
        }
        return (int) gaps;
    }

    /** Tells whether the brick would complete a row. */
    public static boolean fillsRow(int spot, Board board) {
        long[] added = brick(spot).columnsAt(left(spot));
        long full = -1;
        for (int x = 0; x < Board.WIDTH; x++) {
            full &= board.columns[x] | added[x] >>> bottom(spot);
        }
        return full != 0;
    }

    /** Tells whether the stack hangs over the brick, so that it cannot simply be dropped there. */
    public static boolean isCovered(int spot, Board board) {
        int[] underside = brick(spot).underside;
        long above = 0;
        for (int i = 0; i < underside.length; i++) {
            above |= board.columns[left(spot) + i] << (bottom(spot) + underside[i]);
        }
        return above != 0;
    }
}
