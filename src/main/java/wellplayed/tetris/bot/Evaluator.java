package wellplayed.tetris.bot;

import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Scoring;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.PackedPlacement;

/** Plays a brick on a node, and judges it and the stack that it leaves.  For one thread. */
final class Evaluator {
    private static final int POINTS_A_UNIT = 50;
    private static final Feature[] PLAIN = {Feature.SINGLE, Feature.DOUBLE, Feature.TRIPLE, Feature.FOUR_LINES};
    private static final Feature[] SPUN = {Feature.SPIN_SINGLE, Feature.SPIN_DOUBLE, Feature.SPIN_TRIPLE};

    final WeightedSum sum;
    private final Scoring scoring;
    private final SurvivalFeatures stack;
    private final ScoringFeatures scoringFeatures;
    private final boolean ambitious;
    private final boolean spins;
    private final int safeHeight;
    private final int[] heights = new int[Bitboard.WIDTH];
    private final Bitboard afterSpin = new Bitboard();

    /** Judges for a well that shows so many rows, into which so many rows of garbage are about to rise. */
    Evaluator(Weights weights, Scoring scoring, int rows, int waiting) {
        this.scoring = scoring;
        sum = new WeightedSum(weights);
        stack = new SurvivalFeatures(sum, rows - waiting);
        scoringFeatures = new ScoringFeatures(sum);
        ambitious = weights.counts(Feature.HEIGHT, Feature.HELD_LONG);
        spins = weights.counts(Feature.SLOT, Feature.SECOND_SLOT);
        safeHeight = rows / 2 - waiting;
    }

    /** Makes the child what the parent becomes, all but its reserve and its value. */
    void play(Node parent, int packed, Node child) {
        long cleared = child.board.becomeAfter(parent.board, packed);
        child.packed = packed;
        child.streak = parent.streak.after(Long.bitCount(cleared), PackedPlacement.spin(packed));
        child.toDig = parent.toDig;
        child.rowsLeft = parent.rowsLeft;
        sum.add(Feature.LANDING, PackedPlacement.bottom(packed) + PackedPlacement.top(packed));
        if (cleared != 0) {
            countClear(parent, child, cleared);
        }
        if (ambitious) {
            sum.addIf(Feature.TUCK, PackedPlacement.isCovered(packed, parent.board));
            sum.addIf(
                    Feature.WASTED_T,
                    PackedPlacement.shape(packed) == Shape.T
                            && (cleared == 0 || PackedPlacement.spin(packed) != Spin.FULL));
            sum.add(Feature.EXPOSURE, danger(child.board));
        }
        child.earned = parent.earned + sum.take();
    }

    private void countClear(Node parent, Node child, long cleared) {
        int lines = Long.bitCount(cleared);
        int dug = Long.bitCount(cleared & ~(-1L >>> parent.toDig));
        Spin spin = PackedPlacement.spin(child.packed);

        child.toDig -= dug;
        child.rowsLeft -= parent.toDig > 0 ? dug : lines;
        Clear clear = parent.streak.clear(lines, spin, child.board.height() == 0);
        Feature[] kinds = spin == Spin.FULL ? SPUN : PLAIN;
        sum.add(spin == Spin.MINI ? Feature.MINI_SPIN : kinds[Math.min(lines, kinds.length) - 1], 1);
        sum.add(Feature.ERODED, lines * PackedPlacement.cellsIn(child.packed, cleared));
        sum.add(Feature.ATTACK, scoring.attack(clear));
        sum.add(Feature.POINTS, scoring.points(clear) / POINTS_A_UNIT);
        sum.add(Feature.DUG, dug);
    }

    /** Returns the worth of a node's stack, with what it holds. */
    int judge(Node node) {
        Bitboard board = node.board;
        if (ambitious) {
            measure(board);
            sum.add(Feature.HEIGHT, board.height());
            sum.add(Feature.DANGER, danger(board));
            sum.addIf(Feature.BACK_TO_BACK, node.streak.isBackToBackReady());
            sum.addIf(Feature.HELD_T, node.reserve == Shape.T);
            sum.addIf(Feature.HELD_LONG, node.reserve == Shape.I);
            board = spins ? useSlot(board) : board;
            scoringFeatures.countWell(board, heights);
            scoringFeatures.countHoles(board);
        }
        stack.countCells(board, heights);
        stack.countSurface(heights, board.height());
        return sum.take();
    }

    /** The roof of a slot looks like a fault, so a slot that is ready is judged by the stack that its T would leave. */
    private Bitboard useSlot(Bitboard board) {
        int packed = TSlots.find(board, heights);
        if (packed == TSlots.NONE) {
            return board;
        }
        int lines = Long.bitCount(afterSpin.becomeAfter(board, packed));
        if (lines < 2) {
            sum.add(Feature.SLOT, 1);
            sum.add(Feature.SLOT_LACKS, TSlots.lacking(board, packed));
            return board;
        }
        sum.add(lines == 2 ? Feature.SLOT_FOR_DOUBLE : Feature.SLOT_FOR_TRIPLE, 1);
        measure(afterSpin);
        sum.addIf(Feature.SECOND_SLOT, TSlots.find(afterSpin, heights) != TSlots.NONE);
        return afterSpin;
    }

    private void measure(Bitboard board) {
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            heights[x] = Bitboard.heightOf(board.column(x));
        }
    }

    private int danger(Bitboard board) {
        int rows = Math.max(0, board.height() - safeHeight);
        return rows * rows;
    }
}
