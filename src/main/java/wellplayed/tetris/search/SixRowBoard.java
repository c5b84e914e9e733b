package wellplayed.tetris.search;

import java.util.ArrayList;
import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.TetrisBrick;

/**
 * A stack of at most six rows packed into one {@code long}, which {@link PerfectClear} uses as a map key. Each column
 * is the top six bits of its {@link Bitboard} column:
 *
 * <pre>
 * bit   59 ... 54   ...   11 ...  6    5 ...  0
 * row    0 ...  5   ...    0 ...  5    0 ...  5
 *        column 9   ...    column 1    column 0
 * </pre>
 */
final class SixRowBoard {
    static final int ROWS = 6;

    private static final long COLUMN_MASK = (1L << ROWS) - 1;
    private static final int UNUSED = Long.SIZE - ROWS;

    /** Has the lowest bit of each column set, so multiplying a column by it repeats that column across the board. */
    private static final long EVERY_COLUMN = ((1L << (ROWS * Bitboard.WIDTH)) - 1) / COLUMN_MASK;

    private SixRowBoard() {}

    static long of(Bitboard board) {
        long stack = 0;
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            stack |= (board.columns[x] >>> UNUSED) << (x * ROWS);
        }
        return stack;
    }

    static void unpack(long stack, Bitboard board) {
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            board.columns[x] = column(stack, x) << UNUSED;
        }
        board.updateHeight();
    }

    /** Returns the bit that stands for a cell. */
    static long bit(int x, int y) {
        return 1L << (x * ROWS + ROWS - 1 - y);
    }

    /** Returns the cells whose bits are set. */
    static List<Cell> cellsOf(long bits) {
        List<Cell> cells = new ArrayList<>();
        for (long left = bits; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            cells.add(new Cell(bit / ROWS, ROWS - 1 - bit % ROWS));
        }
        return cells;
    }

    /** Returns the empty cells of the lowest rows. */
    static long emptyCells(long stack, int rows) {
        return lowest(rows) * EVERY_COLUMN & ~stack;
    }

    /** Returns how many rows the stack and that many more bricks would fill exactly. */
    static int rowsLeft(long stack, int bricks) {
        return (Long.bitCount(stack) + TetrisBrick.SIZE * bricks) / Bitboard.WIDTH;
    }

    /**
     * Tells whether the empty cells could be divided into whole bricks. No brick can cross between two columns that
     * have no empty row in common, so the empty cells on each side of such a boundary must be a multiple of four.
     */
    static boolean isDivisible(long stack, int rows) {
        long full = lowest(rows);
        int empty = 0;
        for (int x = 0; x < Bitboard.WIDTH - 1; x++) {
            empty += rows - Long.bitCount(column(stack, x));
            if ((column(stack, x) | column(stack, x + 1)) == full && empty % TetrisBrick.SIZE != 0) {
                return false;
            }
        }
        return true;
    }

    /** Rates a stack for move ordering; lower is better. Holes count most, and then uneven neighbouring columns. */
    static int disorder(long stack) {
        int disorder = 0;
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            long column = column(stack, x);
            disorder += ROWS * Long.bitCount(~column & -Long.lowestOneBit(column) & COLUMN_MASK);
            disorder += x == 0 ? 0 : Long.bitCount(column ^ column(stack, x - 1));
        }
        return disorder;
    }

    /** Returns a column in which the lowest rows are filled. */
    private static long lowest(int rows) {
        return COLUMN_MASK << (ROWS - rows) & COLUMN_MASK;
    }

    private static long column(long stack, int x) {
        return (stack >>> (x * ROWS)) & COLUMN_MASK;
    }
}
