package wellplayed.tetris.search;

import java.util.Arrays;
import wellplayed.tetris.rules.Playfield;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.text.Errors;

/**
 * A well ten cells wide, stored so that one operation on a {@code long} works on a whole column.
 *
 * <p>Each column is one {@code long}, in which a set bit is a filled cell. Row 0, the floor, is the highest bit:
 *
 * <pre>
 * row 2   # .         bit       63 62 61 60 ...  0
 * row 1   . #         row        0  1  2  3 ... 63
 * row 0   # #         column 0   1  0  1  0 ...  0
 * column  0 1         column 1   1  1  0  0 ...  0
 * </pre>
 *
 * <p>So {@code << 1} moves cells down a row, the AND of all columns gives the full rows, and a column's trailing zeros
 * give its height. The rows are in this order because the carry of an addition moves towards the high bits, which is
 * then the way that a brick falls. {@link FloodFill} uses that to drop a brick any distance in one step.
 */
public final class Bitboard implements Playfield {
    /** The number of columns. */
    public static final int WIDTH = Setup.COLS;

    /** A multiplier for hashing: an odd number whose bits have no pattern. */
    public static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    final long[] columns = new long[WIDTH];
    private int height;

    /** Creates an empty board. */
    public Bitboard() {}

    public static Bitboard of(Well well) {
        if (!canHold(well)) {
            throw Errors.invalid("error.search.size", WIDTH, Setup.ROWS);
        }
        long[] rows = new long[well.height()];
        Arrays.setAll(rows, well::mask);
        return of(rows, 0);
    }

    /** Builds a board from the {@linkplain Well#mask masks} of its rows. A row whose bit is set in {@code gone} is left out. */
    static Bitboard of(long[] rows, long gone) {
        Bitboard board = new Bitboard();
        int y = 0;
        for (int row = 0; row < rows.length; row++) {
            if ((gone >>> row & 1) == 0) {
                for (int x = 0; x < WIDTH; x++) {
                    board.columns[x] |= (rows[row] >>> x & 1) * bit(y);
                }
                y++;
            }
        }
        board.updateHeight();
        return board;
    }

    /** Tells whether a well is ten columns wide and no taller than the standard well, as {@link #of} requires. */
    public static boolean canHold(Well well) {
        return well.cols() == WIDTH && well.rows() <= Setup.ROWS;
    }

    public Bitboard copy() {
        Bitboard copy = new Bitboard();
        System.arraycopy(columns, 0, copy.columns, 0, WIDTH);
        copy.height = height;
        return copy;
    }

    public void copyColumnsTo(long[] target, int offset) {
        System.arraycopy(columns, 0, target, offset, WIDTH);
    }

    public long column(int x) {
        return columns[x];
    }

    /** Returns the number of rows up to a column's highest filled cell. */
    public static int heightOf(long column) {
        return Long.SIZE - Long.numberOfTrailingZeros(column);
    }

    /** Returns a column's empty cells that lie under a filled one. */
    public static long holesOf(long column) {
        return -column & ~column;
    }

    @Override
    public boolean isFree(int x, int y) {
        return x >= 0 && x < WIDTH && y >= 0 && (columns[x] & bit(y)) == 0;
    }

    /** Tells whether any cell is filled on both boards. */
    boolean overlaps(Bitboard other) {
        long shared = 0;
        for (int x = 0; x < WIDTH; x++) {
            shared |= columns[x] & other.columns[x];
        }
        return shared != 0;
    }

    /** Counts the empty cells in some rows, which are given as the bits of a column. */
    public int emptyCellsIn(long rows) {
        int empty = 0;
        for (int x = 0; x < WIDTH; x++) {
            empty += Long.bitCount(rows & ~columns[x]);
        }
        return empty;
    }

    /** Returns the number of rows up to the highest empty cell that lies under a filled one. */
    public int rowsUpToHighestHole() {
        long holes = 0;
        for (long column : columns) {
            holes |= holesOf(column);
        }
        return heightOf(holes);
    }

    /** Returns a 64-bit hash of the cells and the salt. Collisions are rare enough to ignore. */
    public long fingerprint(long salt) {
        long hash = salt;
        for (long column : columns) {
            hash = (hash ^ Long.reverseBytes(column)) * HASH_MULTIPLIER;
            hash ^= hash >>> Integer.SIZE;
        }
        return hash;
    }

    /** Sets this board to {@code before} plus a {@link PackedPlacement}. Returns the cleared rows as column bits. */
    public long becomeAfter(Bitboard before, int packed) {
        Footprint brick = PackedPlacement.brick(packed);
        return becomeAfter(before, brick, PackedPlacement.left(packed), PackedPlacement.bottom(packed));
    }

    /** Sets this board to {@code before} on top of some garbage rows with a hole in one column, and returns it. */
    public Bitboard becomeRaised(Bitboard before, int rows, int hole) {
        for (int x = 0; x < WIDTH; x++) {
            columns[x] = before.columns[x] >>> rows | (x == hole ? 0 : ~(-1L >>> rows));
        }
        updateHeight();
        return this;
    }

    /** Returns the bit that stands for row y in a column. */
    public static long bit(int y) {
        return Long.MIN_VALUE >>> y;
    }

    /** Returns the number of rows up to the highest filled cell. */
    public int height() {
        return height;
    }

    /** Sets this board to {@code before} plus a brick with its corner at (x, y), and removes the full rows. */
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
        height = heightOf(any);
        for (long left = full; left != 0; left &= left - 1) {
            removeRow(-Long.lowestOneBit(left) << 1);
        }
        return full;
    }

    /** Recomputes the height after the columns have been changed. */
    void updateHeight() {
        long any = 0;
        for (long column : columns) {
            any |= column;
        }
        height = heightOf(any);
    }

    private void removeRow(long rowsBelow) {
        for (int x = 0; x < WIDTH; x++) {
            columns[x] = (columns[x] & rowsBelow) | (columns[x] << 1 & ~rowsBelow);
        }
        updateHeight();
    }
}
