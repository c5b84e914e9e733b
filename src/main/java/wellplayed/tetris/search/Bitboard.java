package wellplayed.tetris.search;

import wellplayed.tetris.rules.Playfield;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.text.Errors;

/** A well ten cells wide as the search sees it: one word for each column, with a bit for each filled cell. The floor
 * is the highest bit, so that a carry, which runs towards the high bits, runs down as a brick does. */
public final class Bitboard implements Playfield {
    /** The number of columns. */
    public static final int WIDTH = Setup.COLS;

    /** An odd number whose bits have no pattern. */
    static final long SCRAMBLE = 0x9E3779B97F4A7C15L;

    final long[] columns = new long[WIDTH];
    private int height;

    /** Makes an empty board. */
    public Bitboard() {}

    public static Bitboard of(Well well) {
        if (!canHold(well)) {
            throw Errors.invalid("error.search.size", WIDTH, Setup.ROWS);
        }
        Bitboard board = new Bitboard();
        board.height = well.height();
        for (int y = 0; y < board.height; y++) {
            for (int x = 0; x < WIDTH; x++) {
                board.columns[x] |= (well.mask(y) >>> x & 1) * bit(y);
            }
        }
        return board;
    }

    /** Tells whether a well has a size that can be searched. */
    public static boolean canHold(Well well) {
        return well.cols() == WIDTH && well.rows() <= Setup.ROWS;
    }

    public Bitboard copy() {
        Bitboard copy = new Bitboard();
        System.arraycopy(columns, 0, copy.columns, 0, WIDTH);
        copy.height = height;
        return copy;
    }

    public long column(int x) {
        return columns[x];
    }

    /** Returns the number of rows up to a column's highest filled cell. */
    public static int heightOf(long column) {
        return Long.SIZE - Long.numberOfTrailingZeros(column);
    }

    @Override
    public boolean isFree(int x, int y) {
        return x >= 0 && x < WIDTH && y >= 0 && (columns[x] & bit(y)) == 0;
    }

    /** Returns a number that two boards, or two salts, share only by a chance too small to matter. */
    public long fingerprint(long salt) {
        long print = salt;
        for (long column : columns) {
            print = (print ^ Long.reverseBytes(column)) * SCRAMBLE;
            print ^= print >>> Integer.SIZE;
        }
        return print;
    }

    /** Becomes another board with a brick locked on a {@link Spot}, and returns the bits of the rows that it cleared. */
    public long becomeAfter(Bitboard before, int packed) {
        return becomeAfter(
                before, PackedPlacement.brick(packed), PackedPlacement.left(packed), PackedPlacement.bottom(packed));
    }

    /** Returns a row's bit in a column. */
    public static long bit(int y) {
        return Long.MIN_VALUE >>> y;
    }

    /** Returns the number of rows up to the highest filled cell. */
    public int height() {
        return height;
    }

    /** Becomes another board with a brick added, by its corner, and the full rows gone. */
    long becomeAfter(Bitboard before, Footprint brick, int x, int y) {
        long[] added = brick.columnsAt(x);
        long full = -1;
        long any = 0;
        for (int column = 0; column < WIDTH; column++) {
            long cells = before.columns[column] | added[column] >>> y;
            columns[column] = cells;
            full &= cells;
            any |= cells;
        }
        height = Long.SIZE - Long.numberOfTrailingZeros(any);
        for (long left = full; left != 0; left &= left - 1) {
            removeRow(-Long.lowestOneBit(left) << 1);
        }
        return full;
    }

    /** Finds the height anew, after the columns have been set. */
    void measure() {
        long any = 0;
        for (long column : columns) {
            any |= column;
        }
        height = Long.SIZE - Long.numberOfTrailingZeros(any);
    }

    private void removeRow(long below) {
        for (int x = 0; x < WIDTH; x++) {
            columns[x] = (columns[x] & below) | (columns[x] << 1 & ~below);
        }
        measure();
    }
}
