package wellplayed.tetris.bot;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.PackedPlacement;

/** One thread's part of a search, with its own move generator, evaluator and scratch node. */
sealed class SearchWorker permits CachingWorker {
    private final MoveGenerator generator;
    final Evaluator evaluator;
    private final Reach reach;
    private final Bitboard raised = new Bitboard();
    private final Node child = new Node(new Bitboard());
    private final int rootValue;
    private long nodes;

    SearchWorker(MoveGenerator generator, Evaluator evaluator, Node root, Reach reach) {
        this.reach = reach;
        this.generator = generator;
        this.evaluator = evaluator;
        rootValue = evaluator.evaluate(root);
    }

    /**
     * Offers the beam the children of a node, for both the next brick and the node's reserve.
     *
     * @param rank the parent's index in its own beam
     * @param bricksLeft how many bricks of the sequence come after this one
     */
    void expand(Node parent, int rank, Shape next, int bricksLeft, Beam beam) {
        if (parent.ended) {
            Node same = parent.copy();
            same.tieBreak = (long) rank << Integer.SIZE;
            beam.offer(same);
            return;
        }
        child.tieBreak = (long) rank << Integer.SIZE;
        offerEach(parent, next, parent.reserve, bricksLeft, beam);
        if (parent.reserve != null && parent.reserve != next) {
            offerEach(parent, parent.reserve, next, bricksLeft, beam);
        }
    }

    /** Offers the beam the children in which a shape is placed and another is left in reserve. */
    void offerEach(Node parent, Shape shape, @Nullable Shape reserve, int bricksLeft, Beam beam) {
        int count = findPlacements(parent, shape);
        for (int i = 0; i < count; i++) {
            beam.offer(childOf(parent, placement(i), reserve, bricksLeft));
        }
    }

    /** Lists the placements that are within reach and worth evaluating, and returns how many there are. */
    final int findPlacements(Node parent, Shape shape) {
        generator.find(parent.board, shape, parent.streak.combo() > 0);
        int columns = reach.columns(parent.board);
        generator.keepOnly(
                packed -> (PackedPlacement.columns(packed) & ~columns) == 0 && isWorthEvaluating(packed, parent.board));
        nodes += generator.size();
        return generator.size();
    }

    /** Returns one of the placements that were last found. */
    final int placement(int index) {
        return generator.get(index);
    }

    /** Rejects placements with gaps under two columns (half of all), unless they spin or clear a line. */
    private static boolean isWorthEvaluating(int packed, Bitboard board) {
        return PackedPlacement.gapsUnder(packed, board) < 2
                || PackedPlacement.spin(packed) != Spin.NONE
                || PackedPlacement.fillsRow(packed, board);
    }

    /** Returns the scored node that a placement leads to. The next call overwrites it. */
    Node childOf(Node parent, int packed, @Nullable Shape reserve, int bricksLeft) {
        play(parent, packed, reserve);
        boolean finished = child.rowsLeft <= 0;
        child.ended = finished || isOut(packed);
        if (child.ended) {
            child.reward += evaluator.weights.get(finished ? Feature.SPARED : Feature.TOP_OUT) * (bricksLeft + 1);
        }
        child.value = child.reward + (finished ? rootValue : evaluator.evaluate(child));
        return child;
    }

    /** Returns the node that a placement leads to, without a score and as if the game went on. */
    @CanIgnoreReturnValue
    final Node play(Node parent, int packed, @Nullable Shape reserve) {
        evaluator.play(parent, packed, child);
        child.parent = parent;
        child.reserve = reserve;
        child.ended = false;
        child.tieBreak++;
        return child;
    }

    /** Tells whether the child has topped out, counting the garbage that has risen under it. */
    private boolean isOut(int packed) {
        Bitboard board = child.risen == 0 ? child.board : raised.becomeRaised(child.board, child.risen, 0);
        return generator.isOut(packed, board, child.streak.combo() > 0);
    }

    /** Returns how many positions this worker has evaluated. */
    long nodes() {
        return nodes;
    }
}
