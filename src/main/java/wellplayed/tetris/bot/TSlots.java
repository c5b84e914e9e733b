package wellplayed.tetris.bot;

import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.PackedPlacement;

/** Finds the two common shapes of a surface into which a T can spin. */
final class TSlots {
    /** What {@link #find} returns if there is no slot. */
    static final int NONE = -1;

    /** A column's cells from the bottom up, 1 for filled, at the side of a slot for a T that points down. */
    private static final long NOTCH = 0b101;

    private static final int NOTCH_ROWS = 3;

    /** The column that takes an upright T, under its roof, and the one that takes the T's point. */
    private static final long SHAFT = 0b00001;

    private static final long POINT = 0b10100;
    private static final int SHAFT_ROWS = 5;

    private TSlots() {}

    /** Returns the {@link PackedPlacement} of a T in the first slot from the left. */
    static int find(Bitboard board, int[] heights) {
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            if (SurvivalFeatures.holesOf(board.column(x)) != 0) {
                int packed = x + 2 < Bitboard.WIDTH ? under(board, heights, x, 1) : NONE;
                packed = packed == NONE && x >= 2 ? under(board, heights, x, -1) : packed;
                if (packed != NONE) {
                    return packed;
                }
            }
        }
        return NONE;
    }

    /** Looks under an overhang of column x that is open to one side. */
    private static int under(Bitboard board, int[] heights, int x, int side) {
        int near = heights[x + side];
        int far = heights[x + 2 * side];
        if (near < far && cells(board, x, far - 1, NOTCH_ROWS) == NOTCH) {
            return PackedPlacement.of(Shape.T, Facing.SOUTH, x + side, far);
        }
        int y = near - 2;
        boolean upright = y >= 1
                && far <= near
                && cells(board, x, y - 1, SHAFT_ROWS) == SHAFT
                && cells(board, x + side, y - 1, SHAFT_ROWS) == POINT
                && !board.isFree(x - side, y - 1);
        return upright ? PackedPlacement.of(Shape.T, side > 0 ? Facing.EAST : Facing.WEST, x, y) : NONE;
    }

    private static long cells(Bitboard board, int x, int bottom, int rows) {
        return board.column(x) << bottom >>> (Long.SIZE - rows);
    }

    /** Returns how many more cells the rows of a slot need, besides the T's own. */
    static int lacking(Bitboard board, int packed) {
        long rows = -1L >>> PackedPlacement.bottom(packed) & -Bitboard.bit(PackedPlacement.top(packed));
        int empty = 0;
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            empty += Long.bitCount(rows & ~board.column(x));
        }
        return empty - TetrisBrick.SIZE;
    }
}
