package wellplayed.tetris.bot;

import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Scoring;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Board;
import wellplayed.tetris.search.Spot;

/** Plays a brick on a node, and judges it and the stack that it leaves.  For one thread. */
final class Evaluator {
    private static final int POINTS_A_UNIT = 50;
    private static final Feature[] PLAIN = {Feature.SINGLE, Feature.DOUBLE, Feature.TRIPLE, Feature.FOUR_LINES};
    private static final Feature[] SPUN = {Feature.SPIN_SINGLE, Feature.SPIN_DOUBLE, Feature.SPIN_TRIPLE};

    final Sum sum;
    private final Scoring scoring;
    private final StackGauge stack;
    private final ProspectGauge prospects;
    private final boolean ambitious;
    private final boolean spins;
    private final int safeHeight;
    private final int[] heights = new int[Board.WIDTH];
    private final Board afterSpin = new Board();

    /** Judges for a well that shows so many rows, into which so many rows of garbage are about to rise. */
    Evaluator(Weights weights, Scoring scoring, int rows, int waiting) {
        this.scoring = scoring;
        sum = new Sum(weights);
        stack = new StackGauge(sum, rows - waiting);
        prospects = new ProspectGauge(sum);
        ambitious = weights.counts(Feature.HEIGHT, Feature.HELD_LONG);
        spins = weights.counts(Feature.SLOT, Feature.SECOND_SLOT);
        safeHeight = rows / 2 - waiting;
    }

    /** Makes the child what the parent becomes, all but its reserve and its value. */
    void play(Node parent, int spot, Node child) {
        long cleared = child.board.becomeAfter(parent.board, spot);
        child.spot = spot;
        child.streak = parent.streak.after(Long.bitCount(cleared), Spot.spin(spot));
        child.toDig = parent.toDig;
        child.rowsLeft = parent.rowsLeft;
        sum.add(Feature.LANDING, Spot.bottom(spot) + Spot.top(spot));
        if (cleared != 0) {
            countClear(parent, child, cleared);
        }
        if (ambitious) {
            sum.addIf(Feature.TUCK, Spot.isCovered(spot, parent.board));
            sum.addIf(Feature.WASTED_T, Spot.shape(spot) == Shape.T && (cleared == 0 || Spot.spin(spot) != Spin.FULL));
            sum.add(Feature.EXPOSURE, danger(child.board));
        }
        child.earned = parent.earned + sum.take();
    }

    private void countClear(Node parent, Node child, long cleared) {
        int lines = Long.bitCount(cleared);
        int dug = Long.bitCount(cleared & ~(-1L >>> parent.toDig));
        Spin spin = Spot.spin(child.spot);

        child.toDig -= dug;
        child.rowsLeft -= parent.toDig > 0 ? dug : lines;
        Clear clear = parent.streak.clear(lines, spin, child.board.height() == 0);
        Feature[] kinds = spin == Spin.FULL ? SPUN : PLAIN;
        sum.add(spin == Spin.MINI ? Feature.MINI_SPIN : kinds[Math.min(lines, kinds.length) - 1], 1);
        sum.add(Feature.ERODED, lines * Spot.cellsIn(child.spot, cleared));
        sum.add(Feature.ATTACK, scoring.attack(clear));
        sum.add(Feature.POINTS, scoring.points(clear) / POINTS_A_UNIT);
        sum.add(Feature.DUG, dug);
    }

    /** Returns the worth of a node's stack, with what it holds. */
    int judge(Node node) {
        Board board = node.board;
        if (ambitious) {
            measure(board);
            sum.add(Feature.HEIGHT, board.height());
            sum.add(Feature.DANGER, danger(board));
            sum.addIf(Feature.BACK_TO_BACK, node.streak.isBackToBackReady());
            sum.addIf(Feature.HELD_T, node.reserve == Shape.T);
            sum.addIf(Feature.HELD_LONG, node.reserve == Shape.I);
            board = spins ? useSlot(board) : board;
            prospects.countWell(board, heights);
            prospects.countHoles(board);
        }
        stack.countCells(board, heights);
        stack.countSurface(heights, board.height());
        return sum.take();
    }

    /** The roof of a slot looks like a fault, so a slot that is ready is judged by the stack that its T would leave. */
    private Board useSlot(Board board) {
        int spot = TSlots.find(board, heights);
        if (spot == TSlots.NONE) {
            return board;
        }
        int lines = Long.bitCount(afterSpin.becomeAfter(board, spot));
        if (lines < 2) {
            sum.add(Feature.SLOT, 1);
            sum.add(Feature.SLOT_LACKS, TSlots.lacking(board, spot));
            return board;
        }
        sum.add(lines == 2 ? Feature.SLOT_FOR_DOUBLE : Feature.SLOT_FOR_TRIPLE, 1);
        measure(afterSpin);
        sum.addIf(Feature.SECOND_SLOT, TSlots.find(afterSpin, heights) != TSlots.NONE);
        return afterSpin;
    }

    private void measure(Board board) {
        for (int x = 0; x < Board.WIDTH; x++) {
            heights[x] = Board.heightOf(board.column(x));
        }
    }

    private int danger(Board board) {
        int rows = Math.max(0, board.height() - safeHeight);
        return rows * rows;
    }
}
