package wellplayed.tetris.search;

/**
 * A stack in the two words of {@link BitLayout#LOW}. Adding a brick to it takes two operations where a {@link Bitboard}
 * takes ten, and a {@link FloodFill} can use the result as it is.
 */
record LowBoard(long evenColumns, long oddColumns) {
    /** The highest stack that leaves any brick room to rotate within the layout's rows. */
    static final int MAX_HEIGHT = BitLayout.LOW.rows - 2;

    private static final int ROWS = BitLayout.LOW.rows;

    static LowBoard of(long[] columns) {
        return new LowBoard(BitLayout.LOW.pack(columns, 0), BitLayout.LOW.pack(columns, 1));
    }

    /** Returns this stack plus some cells that are moved up by so many rows. */
    LowBoard plus(LowBoard cells, int up) {
        return new LowBoard(evenColumns | cells.evenColumns >>> up, oddColumns | cells.oddColumns >>> up);
    }

    /** Folds the five pairs of columns onto the first pair. */
    boolean hasFullRow() {
        long pairs = evenColumns & oddColumns;
        long fours = pairs & pairs >>> ROWS;
        return (fours & fours >>> (2 * ROWS) & pairs >>> (2 * 2 * ROWS)) != 0;
    }
}
