package wellplayed.tetris.bot;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.search.MoveGenerator;

/**
 * A worker that remembers the placements of each position, and the scores of those that it has played. The searches of a
 * {@link PlayOn} follow one another by one brick, so most positions come up many times. Only the few placements that are
 * good enough for the beam are then played again.
 */
final class CachingWorker extends SearchWorker {
    /**
     * The {@link Candidate}s of each position, sorted once by their ceilings. Exact gains then replace the ceilings in
     * place, so a candidate that is too bad for the beam may be followed by one that is not.
     */
    private final Map<Long, long[]> known = new HashMap<>();

    CachingWorker(MoveGenerator generator, Evaluator evaluator, Node root, Reach reach) {
        super(generator, evaluator, root, reach);
    }

    @Override
    void offerEach(Node parent, Shape shape, @Nullable Shape reserve, int bricksLeft, Beam beam) {
        long[] listed = known.computeIfAbsent(parent.stateHash(shape), key -> list(parent, shape));
        int base = parent.reward + evaluator.worthOfHolding(reserve);
        for (int i = listed.length - 1; i >= 0; i--) {
            int value = base + Candidate.gain(listed[i]);
            if (!beam.admits(value)) {
                continue;
            }
            if (Candidate.isExact(listed[i])) {
                Node child = play(parent, Candidate.placement(listed[i]), reserve);
                child.value = value;
                beam.offer(child);
            } else {
                Node child = scoredChildOf(parent, listed[i], reserve, bricksLeft);
                if (!child.ended) { // The score of a game's end depends on how many bricks are left.
                    listed[i] = Candidate.exact(child.packed, child.value - base);
                }
                beam.offer(child);
            }
        }
    }

    private long[] list(Node parent, Shape shape) {
        long[] listed = Arrays.copyOf(candidates, findCandidates(parent, shape));
        Arrays.sort(listed);
        return listed;
    }
}
