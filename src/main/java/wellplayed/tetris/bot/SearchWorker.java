package wellplayed.tetris.bot;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.PackedPlacement;
import wellplayed.tetris.search.Placement;

/** One thread's part of a search, with its own move generator, evaluator and scratch node. */
sealed class SearchWorker permits CachingWorker {
    private final MoveGenerator generator;
    final Evaluator evaluator;
    private final Reach reach;
    private final Bitboard raised = new Bitboard();
    private final Node child = new Node(new Bitboard());
    private final int rootValue;
    private final Ceiling ceiling;

    /** The {@link Candidate}s that were last found. */
    final long[] candidates = new long[MoveGenerator.CAPACITY];

    /** Whether the ceiling knows the parent that is being expanded. */
    private boolean isCeilingSet;

    private long nodes;

    SearchWorker(MoveGenerator generator, Evaluator evaluator, Node root, Reach reach) {
        this.reach = reach;
        this.generator = generator;
        this.evaluator = evaluator;
        rootValue = evaluator.evaluate(root);
        ceiling = new Ceiling(evaluator);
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
        isCeilingSet = false;
        offerEach(parent, next, parent.reserve, bricksLeft, beam);
        if (parent.reserve != null && parent.reserve != next) {
            offerEach(parent, parent.reserve, next, bricksLeft, beam);
        }
    }

    /** Offers the beam the children in which a shape is placed and another is left in reserve. */
    void offerEach(Node parent, Shape shape, @Nullable Shape reserve, int bricksLeft, Beam beam) {
        int count = findCandidates(parent, shape);
        int base = parent.reward + evaluator.worthOfHolding(reserve);
        for (int i = 0; i < count; i++) {
            if (beam.admits(base + Candidate.gain(candidates[i]))) {
                beam.offer(scoredChildOf(parent, candidates[i], reserve, bricksLeft));
            }
        }
    }

    /** Fills {@link #candidates} with the placements that are within reach and worth trying, and returns their number. */
    final int findCandidates(Node parent, Shape shape) {
        if (!isCeilingSet) {
            ceiling.setParent(parent);
            isCeilingSet = true;
        }
        generator.find(parent.board, shape, parent.streak.combo() > 0);
        int columns = reach.columns(parent.board);
        int count = 0;
        for (int i = 0; i < generator.size(); i++) {
            int packed = generator.get(i);
            int gain = ceiling.of(packed);
            boolean isInReach = (PackedPlacement.columns(packed) & ~columns) == 0;
            candidates[count] = Candidate.atMost(packed, gain);
            count += isInReach && gain != Ceiling.NOT_WORTH_TRYING ? 1 : 0;
        }
        nodes += count;
        return count;
    }

    /** Returns the node that a candidate leads to, with a score that is no more than its ceiling. */
    final Node scoredChildOf(Node parent, long candidate, @Nullable Shape reserve, int bricksLeft) {
        childOf(parent, Candidate.placement(candidate), reserve, bricksLeft);
        child.value =
                Math.min(child.value, parent.reward + evaluator.worthOfHolding(reserve) + Candidate.gain(candidate));
        return child;
    }

    /** Places the first of some bricks, or the reserve in its stead, and returns the scored node. The next call overwrites it. */
    final Node childOf(Node parent, Placement placement, List<Shape> bricks) {
        Shape reserve = placement.shape() == parent.reserve ? bricks.get(0) : parent.reserve;
        return childOf(parent, PackedPlacement.of(placement), reserve, bricks.size() - 1);
    }

    @CanIgnoreReturnValue
    private Node childOf(Node parent, int packed, @Nullable Shape reserve, int bricksLeft) {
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

    /** Returns how many positions this worker has judged, by their ceiling or in full. */
    long nodes() {
        return nodes;
    }
}
