package wellplayed.tetris.bot;

import wellplayed.tetris.search.Bitboard;

/** Counts the features of a stack that tell how long one can survive on it. */
final class SurvivalFeatures {
    private static final int CROWDED_ROWS = 4;

    private static final long WALL = -1;

    private final WeightedSum sum;
    private final int crowdedFrom;

    SurvivalFeatures(WeightedSum sum, int rows) {
        this.sum = sum;
        this.crowdedFrom = rows - CROWDED_ROWS;
    }

    /** Returns a column's empty cells that lie under a filled one. */
    static long holesOf(long column) {
        return -column & ~column;
    }

    /** Counts all in one pass, which also fills in the columns' heights. */
    void countCells(Bitboard board, int[] heights) {
        int rowTransitions = 0;
        int wells = 0;
        int gaps = 0;
        int cells = 0;
        int underTops = 0;
        int solid = 0;
        long rowsWithHoles = 0;
        long covering = 0;
        long left = WALL;
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            long column = board.column(x);
            long right = x + 1 < Bitboard.WIDTH ? board.column(x + 1) : WALL;
            heights[x] = Bitboard.heightOf(column);
            rowTransitions += Long.bitCount(left ^ column);
            wells += wellsOf(~column, left & right & ~column);
            gaps += Long.bitCount(column << 1 & ~column);
            cells += Long.bitCount(column);
            underTops += heights[x];
            int unbroken = Long.numberOfLeadingZeros(~column);
            solid += unbroken;
            covering |= column & -1L >>> unbroken;
            rowsWithHoles |= holesOf(column);
            left = column;
        }
        sum.add(Feature.ROW_TRANSITIONS, rowTransitions + Long.bitCount(~left) - 2 * Long.SIZE);
        sum.add(Feature.COLUMN_TRANSITIONS, 2 * gaps);
        sum.add(Feature.WELLS, wells);
        sum.add(Feature.HOLES, underTops - cells);
        sum.add(Feature.HOLE_DEPTH, cells - solid);
        sum.add(Feature.ROWS_WITH_HOLES, Long.bitCount(rowsWithHoles));
        if (rowsWithHoles != 0) {
            countLid(board, covering & (Long.lowestOneBit(rowsWithHoles) - 1));
        }
    }

    private void countLid(Bitboard board, long rows) {
        int gaps = 0;
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            gaps += Long.bitCount(rows & ~board.column(x));
        }

        sum.add(Feature.LID_GAPS, gaps);
    }

    /** A carry runs down from each enclosed cell through the empty ones below it. */
    private static int wellsOf(long empty, long enclosed) {
        long shafts = (((empty + enclosed) ^ empty) | enclosed) & empty;
        int cells = Long.bitCount(shafts);
        if (Long.bitCount(shafts & ~(shafts << 1)) <= 1) {
            return (cells * (cells + 1)) >>> 1; // The usual case, without a loop whose end the processor must guess.
        }
        for (long deeper = shafts & shafts << 1; deeper != 0; deeper &= deeper << 1) {
            cells += Long.bitCount(deeper);
        }
        return cells;
    }

    void countSurface(int[] heights, int height) {
        int marks = 0;
        int bumps = 0;
        int pair = Surface.START;
        for (int x = 1; x < Bitboard.WIDTH; x++) {
            int step = heights[x] - heights[x - 1];
            pair = Surface.next(pair, step);
            marks |= Surface.marks(pair);
            bumps += Math.abs(step);
        }
        for (int x = 0; height > crowdedFrom && x < Bitboard.WIDTH; x++) {
            sum.add(Feature.CROWDING, Math.max(0, heights[x] - crowdedFrom));
        }
        sum.add(Feature.DIVERSITY, Integer.bitCount(marks & Surface.GENTLE_STEPS));
        sum.add(Feature.BUMPS, bumps);
        sum.add(Feature.LOW_EDGES, heights[1] - heights[0] + heights[Bitboard.WIDTH - 2] - heights[Bitboard.WIDTH - 1]);
        sum.add(Feature.NO_PLACE_FOR_SKEW, Integer.bitCount(Surface.SKEW & ~marks));
        sum.add(Feature.NO_PLACE_FOR_SQUARE, Integer.bitCount(Surface.SQUARE & ~marks));
        sum.add(Feature.NO_PLACE_FOR_OTHERS, Integer.bitCount(Surface.OTHERS & ~marks));
    }
}
