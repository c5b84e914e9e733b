package wellplayed.tetris.search;

import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

/** A well ten cells wide as the search sees it: one word for each column, with a bit for each filled cell. The floor
 * is the highest bit, so that a carry, which runs towards the high bits, runs down as a brick does. */
public final class Board {
    static final int WIDTH = Setup.COLS;

    final long[] columns = new long[WIDTH];
    private int height;

    /** Makes an empty board. */
    public Board() {}

    public static Board of(Well well) {
        if (well.cols() != WIDTH || well.rows() > Setup.ROWS) {
            throw new IllegalArgumentException(
                    "The search needs a well " + WIDTH + " wide and at most " + Setup.ROWS + " high");
        }
        Board board = new Board();
        board.height = well.height();
        for (int y = 0; y < board.height; y++) {
            for (int x = 0; x < WIDTH; x++) {
                board.columns[x] |= (well.mask(y) >>> x & 1) * bit(y);
            }
        }
        return board;
    }

    /** Returns a row's bit in a column. */
    static long bit(int y) {
        return Long.MIN_VALUE >>> y;
    }

    /** Returns the number of rows up to the highest filled cell. */
    public int height() {
        return height;
    }

    /** Becomes another board with a brick added, by its corner, and the full rows gone. */
    void becomeAfter(Board before, Footprint brick, int x, int y) {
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
        for (; full != 0; full &= full - 1) {
            removeRow(-Long.lowestOneBit(full) << 1);
        }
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
