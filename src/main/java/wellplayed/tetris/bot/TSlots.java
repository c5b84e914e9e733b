package wellplayed.tetris.bot;

import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.PackedPlacement;

/** Finds the two common T-slots: that of a T-spin double, and that of a T-spin triple. */
final class TSlots {
    static final int NONE = -1;

    /** The overhang's column in a double slot, where the T points down. The cells read bottom up; 1 is filled. */
    private static final long DOUBLE_OVERHANG = 0b101;

    private static final int DOUBLE_ROWS = 3;

    /** The two columns of a triple slot: the one for the T's three cells in line, and the one for its point. */
    private static final long TRIPLE_BACK = 0b00001;

    private static final long TRIPLE_POINT = 0b10100;
    private static final int TRIPLE_ROWS = 5;

    private TSlots() {}

    /** Returns the {@link PackedPlacement} of a T in the leftmost slot, or {@link #NONE}. */
    static int find(Bitboard board) {
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            long overhangs = overhangsOf(board.column(x));
            int packed = overhangs != 0 && isLevelWithATop(board, x, overhangs << 2) ? under(board, x) : NONE;
            if (packed != NONE) {
                return packed;
            }
        }
        return NONE;
    }

    /** Returns a column's filled cells that have an empty one directly below. */
    private static long overhangsOf(long column) {
        return column & ~column >>> 1;
    }

    /** Rules out most overhangs at once. In both slots, a column nearby ends two rows below the overhang. */
    private static boolean isLevelWithATop(Bitboard board, int x, long rows) {
        return (rows & (top(board, x - 2) | top(board, x - 1) | top(board, x + 1) | top(board, x + 2))) != 0;
    }

    private static long top(Bitboard board, int x) {
        return x < 0 || x >= Bitboard.WIDTH ? 0 : Long.lowestOneBit(board.column(x));
    }

    private static int under(Bitboard board, int x) {
        int packed = x + 2 < Bitboard.WIDTH ? under(board, x, 1) : NONE;
        return packed == NONE && x >= 2 ? under(board, x, -1) : packed;
    }

    /** Looks for a slot under an overhang in column x that is open to the right (side 1) or the left (side -1). */
    private static int under(Bitboard board, int x, int side) {
        int near = Bitboard.heightOf(board.column(x + side));
        int far = Bitboard.heightOf(board.column(x + 2 * side));
        if (near < far && cells(board, x, far - 1, DOUBLE_ROWS) == DOUBLE_OVERHANG) {
            return PackedPlacement.of(Shape.T, Facing.SOUTH, x + side, far);
        }
        int y = near - 2;
        boolean upright = y >= 1
                && far <= near
                && cells(board, x, y - 1, TRIPLE_ROWS) == TRIPLE_BACK
                && cells(board, x + side, y - 1, TRIPLE_ROWS) == TRIPLE_POINT
                && !board.isFree(x - side, y - 1);
        return upright ? PackedPlacement.of(Shape.T, side > 0 ? Facing.EAST : Facing.WEST, x, y) : NONE;
    }

    private static long cells(Bitboard board, int x, int bottom, int rows) {
        return board.column(x) << bottom >>> (Long.SIZE - rows);
    }

    /** Counts the cells that the rows of a slot still need, besides the T's own. */
    static int missingCells(Bitboard board, int packed) {
        return board.emptyCellsIn(PackedPlacement.rows(packed)) - TetrisBrick.SIZE;
    }

    /**
     * Returns the cells of column x that would make a double slot of an overhang two columns away. The array must have two
     * full columns beyond each wall.
     */
    static long newWalls(long[] columns, int x) {
        return wallFor(columns[x - 1], columns[x - 2]) | wallFor(columns[x + 1], columns[x + 2]);
    }

    private static long wallFor(long near, long far) {
        return overhangsOf(far) << 2 & far & above(near);
    }

    /** Returns the cells of column x in which an overhang could be the roof of a slot. The array is as for the walls. */
    static long newRoofs(long[] columns, int x) {
        return roofFor(columns[x], columns[x - 1], columns[x - 2])
                | roofFor(columns[x], columns[x + 1], columns[x + 2]);
    }

    /** A roof is two rows above the top of the far column in a double slot, and above that of the near one in a triple. */
    private static long roofFor(long column, long near, long far) {
        long forDouble = Long.lowestOneBit(column) & Long.lowestOneBit(far) & above(near);
        long forTriple = Long.lowestOneBit(near) & overhangsOf(near) & near >>> 2;
        return (forDouble | forTriple) >>> 2;
    }

    /** Returns the cells above a column's highest filled one. */
    private static long above(long column) {
        return ~(column | -column);
    }
}
