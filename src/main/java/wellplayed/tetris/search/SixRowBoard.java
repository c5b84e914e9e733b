package wellplayed.tetris.search;

import wellplayed.tetris.brick.TetrisBrick;

/** A stack of at most six rows in one word, six bits a column: the form in which perfect clears remember positions. */
final class SixRowBoard {
    static final int ROWS = 6;

    private static final long COLUMN = (1L << ROWS) - 1;
    private static final int UNUSED = Long.SIZE - ROWS;

    private SixRowBoard() {}

    static long of(Bitboard board) {
        long field = 0;
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            field |= (board.columns[x] >>> UNUSED) << (x * ROWS);
        }
        return field;
    }

    static void unpack(long field, Bitboard board) {
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            board.columns[x] = column(field, x) << UNUSED;
        }
        board.measure();
    }

    /** Returns the rows that so many more bricks would fill exactly. */
    static int rowsLeft(long field, int bricks) {
        return (Long.bitCount(field) + TetrisBrick.SIZE * bricks) / Bitboard.WIDTH;
    }

    /**
     * Tells whether the empty cells could be whole bricks. No brick can ever cross between two columns that have no empty
     * row in common, so the cells on each side of such a seam must be a multiple of four.
     */
    static boolean isDivisible(long field, int rows) {
        long full = COLUMN << (ROWS - rows) & COLUMN;
        int empty = 0;
        for (int x = 0; x < Bitboard.WIDTH - 1; x++) {
            empty += rows - Long.bitCount(column(field, x));
            if ((column(field, x) | column(field, x + 1)) == full && empty % TetrisBrick.SIZE != 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns how untidy a stack is: its covered cells count most, and then its uneven columns. */
    static int disorder(long field) {
        int disorder = 0;
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            long column = column(field, x);
            disorder += ROWS * Long.bitCount(~column & -Long.lowestOneBit(column) & COLUMN);
            disorder += x == 0 ? 0 : Long.bitCount(column ^ column(field, x - 1));
        }
        return disorder;
    }

    private static long column(long field, int x) {
        return (field >>> (x * ROWS)) & COLUMN;
    }
}
