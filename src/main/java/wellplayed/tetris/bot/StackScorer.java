package wellplayed.tetris.bot;

import static wellplayed.tetris.search.Bitboard.holesOf;

import java.util.Arrays;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.search.Bitboard;

/**
 * Scores the shape of a stack: the {@link Feature}s that depend on nothing but its cells. Most are counted a whole column
 * at a time, on the columns of a {@link Bitboard}. Not thread-safe.
 *
 * <p>A search spends most of its time here. The loops therefore avoid {@code if}, since the processor cannot predict
 * which columns of a stack will have a hole or be the lowest.
 */
final class StackScorer {
    /** The walls are two full columns on each side, so that every column has neighbours. */
    private static final int FIRST = 2;

    private static final int END = FIRST + Bitboard.WIDTH;
    private static final int CROWDED_ROWS = 4;

    /** A number with a column's index in its lowest bits still sorts by that number, so {@code min} finds both. */
    private static final int INDEX_BITS = 4;

    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

    private final Weights weights;
    private final boolean plansClears;
    private final boolean countsLidGaps;
    private final int crowdedFrom;
    private final long[] columns = new long[END + FIRST];
    private final int[] heights = new int[END + FIRST];

    /** {@code rows} is the well's height, less any garbage that waits to rise. */
    StackScorer(Weights weights, int rows) {
        this.weights = weights;
        plansClears = weights.aimsBeyondSurvival();
        countsLidGaps = weights.get(Feature.LID_GAPS) != 0;
        crowdedFrom = rows - CROWDED_ROWS;
        Arrays.fill(columns, -1);
    }

    int score(Bitboard board) {
        board.copyColumnsTo(columns, FIRST);
        int score = scoreHoles(board) + scoreGaps() + scoreSurface();
        for (int x = FIRST; board.height() > crowdedFrom && x < END; x++) {
            score += weights.times(Feature.CROWDING, Math.max(0, heights[x] - crowdedFrom));
        }
        return score;
    }

    /** Scores the holes and what covers them, and fills in {@code heights}. */
    private int scoreHoles(Bitboard board) {
        int gaps = 0;
        int cells = 0;
        int heightSum = 0;
        int solid = 0;
        long rowsWithHoles = 0;
        for (int x = FIRST; x < END; x++) {
            long column = columns[x];
            heights[x] = Bitboard.heightOf(column);
            heightSum += heights[x];
            gaps += Long.bitCount(column << 1 & ~column);
            cells += Long.bitCount(column);
            solid += Long.numberOfLeadingZeros(~column);
            rowsWithHoles |= holesOf(column);
        }
        if (rowsWithHoles == 0) {
            return 0;
        }
        return weights.times(Feature.COLUMN_TRANSITIONS, 2 * gaps)
                + weights.times(Feature.HOLES, heightSum - cells)
                + weights.times(Feature.HOLE_DEPTH, cells - solid)
                + weights.times(Feature.ROWS_WITH_HOLES, Long.bitCount(rowsWithHoles))
                + (countsLidGaps ? scoreLid(board, rowsWithHoles) : 0)
                + (plansClears ? scoreOverhangs() + scoreDigging(board, rowsWithHoles) : 0);
    }

    private int scoreLid(Bitboard board, long rowsWithHoles) {
        long covering = 0;
        for (int x = FIRST; x < END; x++) {
            covering |= columns[x] & -1L >>> Long.numberOfLeadingZeros(~columns[x]);
        }
        return weights.times(Feature.LID_GAPS, board.emptyCellsIn(covering & (Long.lowestOneBit(rowsWithHoles) - 1)));
    }

    /** A hole is open to the side if it is above the stack in the next two columns. */
    private int scoreOverhangs() {
        int overhangs = 0;
        for (int x = FIRST; x < END; x++) {
            long left = columns[x - 2] | columns[x - 1];
            long right = columns[x + 1] | columns[x + 2];
            overhangs += Long.bitCount(holesOf(columns[x]) & ~((left | -left) & (right | -right)));
        }
        return weights.times(Feature.OVERHANGS, overhangs);
    }

    private int scoreDigging(Bitboard board, long rowsWithHoles) {
        long row = Long.lowestOneBit(rowsWithHoles);
        long column = columnWithHole(row);
        long next = Long.lowestOneBit(rowsWithHoles & ~holesOf(column));
        return weights.times(Feature.DIGGING, board.emptyCellsIn(column & (row - 1)))
                + (next == 0
                        ? 0
                        : weights.times(Feature.DEEPER_DIGGING, board.emptyCellsIn(columnWithHole(next) & (next - 1))));
    }

    /** Returns the first column that has a hole in this row. */
    private long columnWithHole(long row) {
        int x = FIRST;
        while ((holesOf(columns[x]) & row) == 0) {
            x++;
        }
        return columns[x];
    }

    /** Scores the gaps within the rows. A carry extends each enclosed cell down through the empty ones, into a well. */
    private int scoreGaps() {
        int transitions = Long.bitCount(~columns[END - 1]) - 2 * Long.SIZE;
        int wells = 0;
        for (int x = FIRST; x < END; x++) {
            long empty = ~columns[x];
            long enclosed = columns[x - 1] & columns[x + 1] & empty;
            transitions += Long.bitCount(columns[x - 1] ^ columns[x]);
            wells += depthsOf((((empty + enclosed) ^ empty) | enclosed) & empty);
        }
        return weights.times(Feature.ROW_TRANSITIONS, transitions) + weights.times(Feature.WELLS, wells);
    }

    /** Returns 1 + 2 + … + d for each run of d cells in a column. */
    private static int depthsOf(long wellCells) {
        int cells = Long.bitCount(wellCells);
        if (Long.bitCount(wellCells & ~(wellCells << 1)) <= 1) {
            return (cells * (cells + 1)) >>> 1; // One well is the usual case, and this avoids a mispredicted loop.
        }
        for (long deeper = wellCells & wellCells << 1; deeper != 0; deeper &= deeper << 1) {
            cells += Long.bitCount(deeper);
        }
        return cells;
    }

    private int scoreSurface() {
        int flags = 0;
        int bumps = 0;
        int cliffs = 0;
        int pair = Surface.START;
        int lowest = heights[FIRST] << INDEX_BITS | FIRST;
        for (int x = FIRST + 1; x < END; x++) {
            int step = heights[x] - heights[x - 1];
            pair = Surface.next(pair, step);
            flags |= Surface.flags(pair);
            bumps += Math.abs(step);
            cliffs += step * step;
            lowest = Math.min(lowest, heights[x] << INDEX_BITS | x);
        }
        return weights.times(Feature.DIVERSITY, Integer.bitCount(flags & Surface.GENTLE_STEPS))
                + weights.times(Feature.BUMPS, bumps)
                + weights.times(
                        Feature.LOW_EDGES, heights[FIRST + 1] - heights[FIRST] + heights[END - 2] - heights[END - 1])
                + weights.times(Feature.NO_PLACE_FOR_SKEW, Integer.bitCount(Surface.S_AND_Z & ~flags))
                + weights.times(Feature.NO_PLACE_FOR_SQUARE, Integer.bitCount(Surface.SQUARE & ~flags))
                + weights.times(Feature.NO_PLACE_FOR_OTHERS, Integer.bitCount(Surface.OTHERS & ~flags))
                + (plansClears ? scoreWell(lowest & INDEX_MASK, bumps, cliffs) : 0);
    }

    /** Scores the well that is kept open for an I, which is the lowest column, and the surface without its two steps. */
    private int scoreWell(int well, int bumps, int cliffs) {
        long column = columns[well];
        columns[well] = -1;
        long fullBeside = -1;
        for (int x = FIRST; x < END; x++) {
            fullBeside &= columns[x];
        }
        columns[well] = column;
        int readyRows = Long.numberOfLeadingZeros(~(fullBeside << heights[well]));
        int fromWall = Math.min(well - FIRST, END - 1 - well);
        int left = well == FIRST ? 0 : heights[well - 1] - heights[well];
        int right = well == END - 1 ? 0 : heights[well + 1] - heights[well];
        int across = fromWall == 0 ? 0 : Math.abs(left - right);
        return weights.times(Feature.READY_ROWS, Math.min(Clear.MOST_LINES, readyRows))
                + weights.times(Feature.ROUGHNESS, bumps - left - right + across)
                + weights.times(Feature.CLIFFS, cliffs - left * left - right * right + across * across)
                + (fromWall > 1 ? 0 : weights.get(fromWall == 0 ? Feature.WELL_AT_WALL : Feature.WELL_NEAR_WALL));
    }
}
