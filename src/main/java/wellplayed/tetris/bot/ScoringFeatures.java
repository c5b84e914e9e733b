package wellplayed.tetris.bot;

import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.search.Bitboard;

/** Counts the features of a stack that tell what can be made of it: four lines at once, and a way down to its holes. */
final class ScoringFeatures {
    private final WeightedSum sum;

    ScoringFeatures(WeightedSum sum) {
        this.sum = sum;
    }

    /** Takes the lowest column as the well that is kept for a Long brick. */
    void countWell(Bitboard board, int[] heights) {
        int well = 0;
        for (int x = 1; x < Bitboard.WIDTH; x++) {
            well = heights[x] < heights[well] ? x : well;
        }
        long fullBeside = -1;
        int roughness = 0;
        int cliffs = 0;
        int before = heights[well == 0 ? 1 : 0];
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            if (x != well) {
                fullBeside &= board.column(x);
                int step = Math.abs(heights[x] - before);
                roughness += step;
                cliffs += step * step;
                before = heights[x];
            }
        }
        int fromWall = Math.min(well, Bitboard.WIDTH - 1 - well);
        sum.add(
                Feature.READY_ROWS,
                Math.min(Clear.MOST_LINES, Long.numberOfLeadingZeros(~(fullBeside << heights[well]))));
        sum.add(Feature.ROUGHNESS, roughness);
        sum.add(Feature.CLIFFS, cliffs);
        sum.addIf(Feature.WELL_AT_WALL, fromWall == 0);
        sum.addIf(Feature.WELL_NEAR_WALL, fromWall == 1);
    }

    void countHoles(Bitboard board) {
        long rowsWithHoles = 0;
        int overhangs = 0;
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            long holes = SurvivalFeatures.holesOf(board.column(x));
            if (holes != 0) {
                rowsWithHoles |= holes;
                overhangs += Long.bitCount(holes & (skyOver(board, x - 2) | skyOver(board, x + 1)));
            }
        }
        if (rowsWithHoles != 0) {
            sum.add(Feature.OVERHANGS, overhangs);
            long first = buriedColumn(board, Long.lowestOneBit(rowsWithHoles));
            sum.add(Feature.DIGGING, cellsToUncover(board, first, Long.lowestOneBit(rowsWithHoles)));
            long next = Long.lowestOneBit(rowsWithHoles & ~SurvivalFeatures.holesOf(first));
            sum.add(Feature.DEEPER_DIGGING, next == 0 ? 0 : cellsToUncover(board, buriedColumn(board, next), next));
        }
    }

    /** Returns the rows that are open to the sky in both this column and the next. */
    private static long skyOver(Bitboard board, int x) {
        if (x < 0 || x + 1 >= Bitboard.WIDTH) {
            return 0;
        }
        long both = board.column(x) | board.column(x + 1);
        return ~(both | -both);
    }

    /** Returns the first column that has a hole in this row. */
    private static long buriedColumn(Bitboard board, long row) {
        int x = 0;
        while ((SurvivalFeatures.holesOf(board.column(x)) & row) == 0) {
            x++;
        }
        return board.column(x);
    }

    private static int cellsToUncover(Bitboard board, long column, long row) {
        long cover = column & (row - 1);
        int cells = 0;
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            cells += Long.bitCount(cover & ~board.column(x));
        }
        return cells;
    }
}
