package wellplayed.tetris.bot;

import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Scoring;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.PackedPlacement;

/**
 * Scores positions as a weighted sum of {@link Feature}s: {@link #play} scores a placement, and {@link #evaluate}
 * scores the position that it leaves, with a {@link StackScorer} for the shape of the stack. Not thread-safe.
 */
final class Evaluator {
    private static final int POINTS_PER_UNIT = 50;

    /** A surge of this many rows tops out a rival whose well is half full. */
    private static final int DEADLY_SURGE = 12;

    private static final Feature[] PLAIN_CLEARS = {Feature.SINGLE, Feature.DOUBLE, Feature.TRIPLE, Feature.FOUR_LINES};
    private static final Feature[] SPIN_CLEARS = {Feature.SPIN_SINGLE, Feature.SPIN_DOUBLE, Feature.SPIN_TRIPLE};

    final Weights weights;
    private final Scoring scoring;
    private final boolean countsAllFeatures;
    private final boolean seeksSpins;
    private final boolean countsStreak;
    private final int safeHeight;

    /** Whether tucks have a weight. Most objectives give them none, and can skip looking above each brick. */
    private final boolean countsTucks;

    private final StackScorer stack;
    private final Bitboard afterSpin = new Bitboard();
    private int total;

    /** Creates an evaluator for a well with that many visible rows and that many rows of waiting garbage. */
    Evaluator(Weights weights, Scoring scoring, int rows, int waiting) {
        this.weights = weights;
        this.scoring = scoring;
        countsAllFeatures = weights.aimsBeyondSurvival();
        seeksSpins = weights.hasAnyWeight(Feature.SLOT, Feature.SECOND_SLOT);
        countsStreak = weights.hasAnyWeight(Feature.COMBO, Feature.SURGE);
        safeHeight = rows / 2 - waiting;
        countsTucks = weights.get(Feature.TUCK) != 0;
        stack = new StackScorer(weights, rows - waiting);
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
            addIf(Feature.TUCK, countsTucks && PackedPlacement.isCovered(packed, parent.board));
            boolean spinClear = cleared != 0 && PackedPlacement.spin(packed) == Spin.FULL;
            addIf(Feature.WASTED_T, PackedPlacement.shape(packed) == Shape.T && !spinClear);
            add(Feature.EXPOSURE, danger(child.board.height()));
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
            add(Feature.HEIGHT, board.height());
            add(Feature.DANGER, danger(board.height()));
            addIf(Feature.BACK_TO_BACK, node.streak.isBackToBackReady());
            total += worthOfHolding(node.reserve);
            board = seeksSpins ? countSlot(board) : board;
        }
        if (countsStreak) {
            countStreak(node.streak);
        }
        return takeTotal() + stack.score(board);
    }

    /** Returns the part of a position's score that is for the brick in reserve. */
    int worthOfHolding(@Nullable Shape reserve) {
        return reserve == Shape.T
                ? weights.get(Feature.HELD_T)
                : reserve == Shape.I ? weights.get(Feature.HELD_LONG) : 0;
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
        int packed = TSlots.find(board);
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

        addIf(Feature.SECOND_SLOT, TSlots.find(afterSpin) != TSlots.NONE);
        return afterSpin;
    }

    /** Returns the {@link Feature#DANGER} of a stack of this height. */
    int danger(int height) {
        int rows = Math.max(0, height - safeHeight);
        return rows * rows;
    }

    private void add(Feature feature, int count) {
        total += weights.times(feature, count);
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
