package wellplayed.tetris.bot;

import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Scoring;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.PackedPlacement;

/**
 * Scores positions as a weighted sum of {@link Feature}s: {@link #play} scores a placement, and {@link #evaluate}
 * scores a stack. Most features are counted a whole column at a time, on a {@link Bitboard}. Not thread-safe.
 */
final class Evaluator {
    private static final int POINTS_PER_UNIT = 50;
    private static final int CROWDED_ROWS = 4;

    /** A surge of this many rows tops out a rival whose well is half full. */
    private static final int DEADLY_SURGE = 12;

    private static final long WALL = -1;
    private static final Feature[] PLAIN_CLEARS = {Feature.SINGLE, Feature.DOUBLE, Feature.TRIPLE, Feature.FOUR_LINES};
    private static final Feature[] SPIN_CLEARS = {Feature.SPIN_SINGLE, Feature.SPIN_DOUBLE, Feature.SPIN_TRIPLE};

    final Weights weights;
    private final Scoring scoring;
    private final boolean countsAllFeatures;
    private final boolean seeksSpins;
    private final boolean countsStreak;
    private final int safeHeight;
    private final int crowdedFrom;
    private final int[] heights = new int[Bitboard.WIDTH];
    private final Bitboard afterSpin = new Bitboard();
    private int total;

    /** Creates an evaluator for a well with that many visible rows and that many rows of waiting garbage. */
    Evaluator(Weights weights, Scoring scoring, int rows, int waiting) {
        this.weights = weights;
        this.scoring = scoring;
        countsAllFeatures = weights.hasAnyWeight(Feature.HEIGHT, Feature.HELD_LONG);
        seeksSpins = weights.hasAnyWeight(Feature.SLOT, Feature.SECOND_SLOT);
        countsStreak = weights.hasAnyWeight(Feature.COMBO, Feature.SURGE);
        safeHeight = rows / 2 - waiting;
        crowdedFrom = rows - waiting - CROWDED_ROWS;
    }

    /** Sets the child's board, counters and reward to the result of a placement. The caller sets the rest. */
    void play(Node parent, int packed, Node child) {
        long cleared = child.board.becomeAfter(parent.board, packed);
        child.packed = packed;
        child.streak = parent.streak.after(
                scoring,
                Long.bitCount(cleared),
                PackedPlacement.spin(packed),
                cleared != 0 && child.board.height() == 0);
        child.garbage = parent.garbage;
        child.toDig = parent.toDig;
        child.rowsLeft = parent.rowsLeft;
        child.attack = parent.attack;
        child.points = parent.points;
        int rising = cleared == 0 ? Math.min(parent.waiting, parent.mayRise) : 0;
        child.waiting = parent.waiting - rising;
        child.risen = parent.risen + rising;
        add(Feature.LANDING, PackedPlacement.bottom(packed) + PackedPlacement.top(packed));
        if (cleared != 0) {
            countClear(parent, child, cleared);
        }
        if (countsAllFeatures) {
            addIf(Feature.TUCK, PackedPlacement.isCovered(packed, parent.board));
            boolean spinClear = cleared != 0 && PackedPlacement.spin(packed) == Spin.FULL;
            addIf(Feature.WASTED_T, PackedPlacement.shape(packed) == Shape.T && !spinClear);
            add(Feature.EXPOSURE, danger(child.board));
        }
        if (countsStreak) {
            add(Feature.HOARDING, Math.max(0, scoring.surge(child.streak) - DEADLY_SURGE));
        }
        child.reward = parent.reward + takeTotal();
    }

    private void countClear(Node parent, Node child, long cleared) {
        int lines = Long.bitCount(cleared);
        int dug = countLowest(cleared, parent.toDig);
        Spin spin = PackedPlacement.spin(child.packed);

        child.garbage -= countLowest(cleared, parent.garbage);
        child.toDig -= dug;
        child.rowsLeft -= parent.toDig > 0 ? dug : lines;
        Clear clear = parent.streak.clear(scoring, lines, spin, child.board.height() == 0);
        Feature[] kinds = spin == Spin.FULL ? SPIN_CLEARS : PLAIN_CLEARS;
        add(spin == Spin.MINI ? Feature.MINI_SPIN : kinds[Math.min(lines, kinds.length) - 1], 1);
        add(Feature.ERODED, lines * PackedPlacement.cellsIn(child.packed, cleared));
        for (int attack : scoring.attacks(clear, parent.streak, child.garbage < parent.garbage, 0)) {
            add(Feature.ATTACK, attack);
            child.attack += attack;
            child.waiting = Math.max(0, child.waiting - attack);
        }
        child.points += scoring.points(clear);
        add(Feature.POINTS, scoring.points(clear) / POINTS_PER_UNIT);
        add(Feature.DUG, dug);
    }

    /** Counts how many of the cleared rows are among that many lowest rows. */
    private static int countLowest(long cleared, int rows) {
        return Long.bitCount(cleared & ~(-1L >>> rows));
    }

    /** Returns the score of a node's stack, hold and B2B state. */
    int evaluate(Node node) {
        Bitboard board = node.board;
        if (countsAllFeatures) {
            updateHeights(board);
            add(Feature.HEIGHT, board.height());
            add(Feature.DANGER, danger(board));
            addIf(Feature.BACK_TO_BACK, node.streak.isBackToBackReady());
            addIf(Feature.HELD_T, node.reserve == Shape.T);
            addIf(Feature.HELD_LONG, node.reserve == Shape.I);
            board = seeksSpins ? countSlot(board) : board;
            countWell(board);
            countDigging(board);
        }
        if (countsStreak) {
            countStreak(node.streak);
        }
        countCells(board);
        countSurface(board.height());
        return takeTotal();
    }

    private void countStreak(Streak streak) {
        int surge = scoring.surge(streak);
        add(Feature.COMBO, streak.combo());
        add(Feature.CHAIN, surge == 0 ? streak.hardClears() : 0);
        add(Feature.SURGE, surge);
    }

    /**
     * Scores a T-slot and returns the board to evaluate. A slot's overhang would count as a hole, so if a T would clear
     * two or more lines there, the board after that T-spin is returned.
     */
    private Bitboard countSlot(Bitboard board) {
        int packed = TSlots.find(board, heights);
        if (packed == TSlots.NONE) {
            return board;
        }
        int lines = Long.bitCount(afterSpin.becomeAfter(board, packed));
        if (lines < 2) {
            add(Feature.SLOT, 1);
            add(Feature.SLOT_LACKS, TSlots.missingCells(board, packed));
            return board;
        }
        add(lines == 2 ? Feature.SLOT_FOR_DOUBLE : Feature.SLOT_FOR_TRIPLE, 1);
        updateHeights(afterSpin);
        addIf(Feature.SECOND_SLOT, TSlots.find(afterSpin, heights) != TSlots.NONE);
        return afterSpin;
    }

    private void updateHeights(Bitboard board) {
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            heights[x] = Bitboard.heightOf(board.column(x));
        }
    }

    private int danger(Bitboard board) {
        int rows = Math.max(0, board.height() - safeHeight);
        return rows * rows;
    }

    /** Counts the features of the well that is kept open for an I, which is taken to be the lowest column. */
    private void countWell(Bitboard board) {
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
        int readyRows = Long.numberOfLeadingZeros(~(fullBeside << heights[well]));
        add(Feature.READY_ROWS, Math.min(Clear.MOST_LINES, readyRows));
        add(Feature.ROUGHNESS, roughness);
        add(Feature.CLIFFS, cliffs);
        addIf(Feature.WELL_AT_WALL, fromWall == 0);
        addIf(Feature.WELL_NEAR_WALL, fromWall == 1);
    }

    private void countDigging(Bitboard board) {
        long rowsWithHoles = 0;
        int overhangs = 0;
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            long holes = holesOf(board.column(x));
            if (holes != 0) {
                rowsWithHoles |= holes;
                overhangs += Long.bitCount(holes & (rowsAbove(board, x - 2) | rowsAbove(board, x + 1)));
            }
        }
        if (rowsWithHoles != 0) {
            add(Feature.OVERHANGS, overhangs);
            long row = Long.lowestOneBit(rowsWithHoles);
            long column = columnWithHole(board, row);
            add(Feature.DIGGING, board.emptyCellsIn(column & (row - 1)));
            long next = Long.lowestOneBit(rowsWithHoles & ~holesOf(column));
            add(Feature.DEEPER_DIGGING, next == 0 ? 0 : board.emptyCellsIn(columnWithHole(board, next) & (next - 1)));
        }
    }

    /** Returns the rows that are above the stack in both column x and column x + 1. */
    private static long rowsAbove(Bitboard board, int x) {
        if (x < 0 || x + 1 >= Bitboard.WIDTH) {
            return 0;
        }
        long both = board.column(x) | board.column(x + 1);
        return ~(both | -both);
    }

    /** Returns the first column that has a hole in this row. */
    private static long columnWithHole(Bitboard board, long row) {
        int x = 0;
        while ((holesOf(board.column(x)) & row) == 0) {
            x++;
        }
        return board.column(x);
    }

    /** Returns a column's empty cells that lie under a filled one. */
    static long holesOf(long column) {
        return -column & ~column;
    }

    /** Counts transitions, wells and holes in one pass, which also fills in {@code heights}. */
    private void countCells(Bitboard board) {
        int rowTransitions = 0;
        int wells = 0;
        int gaps = 0;
        int cells = 0;
        int heightSum = 0;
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
            heightSum += heights[x];
            int unbroken = Long.numberOfLeadingZeros(~column);
            solid += unbroken;
            covering |= column & -1L >>> unbroken;
            rowsWithHoles |= holesOf(column);
            left = column;
        }
        add(Feature.ROW_TRANSITIONS, rowTransitions + Long.bitCount(~left) - 2 * Long.SIZE);
        add(Feature.COLUMN_TRANSITIONS, 2 * gaps);
        add(Feature.WELLS, wells);
        add(Feature.HOLES, heightSum - cells);
        add(Feature.HOLE_DEPTH, cells - solid);
        add(Feature.ROWS_WITH_HOLES, Long.bitCount(rowsWithHoles));
        if (rowsWithHoles != 0) {
            add(Feature.LID_GAPS, board.emptyCellsIn(covering & (Long.lowestOneBit(rowsWithHoles) - 1)));
        }
    }

    /** Counts {@link Feature#WELLS} for a column. A carry extends each enclosed cell down through the empty ones. */
    private static int wellsOf(long empty, long enclosed) {
        long wellCells = (((empty + enclosed) ^ empty) | enclosed) & empty;
        int cells = Long.bitCount(wellCells);
        if (Long.bitCount(wellCells & ~(wellCells << 1)) <= 1) {
            return (cells * (cells + 1)) >>> 1; // One well is the usual case, and this avoids a mispredicted loop.
        }
        for (long deeper = wellCells & wellCells << 1; deeper != 0; deeper &= deeper << 1) {
            cells += Long.bitCount(deeper);
        }
        return cells;
    }

    private void countSurface(int height) {
        int flags = 0;
        int bumps = 0;
        int pair = Surface.START;
        for (int x = 1; x < Bitboard.WIDTH; x++) {
            int step = heights[x] - heights[x - 1];
            pair = Surface.next(pair, step);
            flags |= Surface.flags(pair);
            bumps += Math.abs(step);
        }
        for (int x = 0; height > crowdedFrom && x < Bitboard.WIDTH; x++) {
            add(Feature.CROWDING, Math.max(0, heights[x] - crowdedFrom));
        }
        add(Feature.DIVERSITY, Integer.bitCount(flags & Surface.GENTLE_STEPS));
        add(Feature.BUMPS, bumps);
        add(Feature.LOW_EDGES, heights[1] - heights[0] + heights[Bitboard.WIDTH - 2] - heights[Bitboard.WIDTH - 1]);
        add(Feature.NO_PLACE_FOR_SKEW, Integer.bitCount(Surface.S_AND_Z & ~flags));
        add(Feature.NO_PLACE_FOR_SQUARE, Integer.bitCount(Surface.SQUARE & ~flags));
        add(Feature.NO_PLACE_FOR_OTHERS, Integer.bitCount(Surface.OTHERS & ~flags));
    }

    private void add(Feature feature, int count) {
        total += weights.get(feature) * count;
    }

    private void addIf(Feature feature, boolean present) {
        add(feature, present ? 1 : 0);
    }

    /** Returns the sum of the features added so far, and resets it to 0. */
    private int takeTotal() {
        int taken = total;
        total = 0;
        return taken;
    }
}
