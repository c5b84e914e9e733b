package wellplayed.tetris.bot;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.search.MoveGenerator;

/**
 * A worker that remembers the scores of the placements of each position. The searches of a {@link PlayOn} follow one
 * another by one brick, so most positions come up many times. Only the few placements that are good enough for the beam
 * are then played again.
 */
final class CachingWorker extends SearchWorker {
    /** The gain that is noted for a placement that ends the game, whose score depends on how many bricks are left. */
    private static final int ENDS_GAME = Integer.MAX_VALUE;

    /** For each position, its placements from the worst to the best. Each has its gain in score in the upper half. */
    private final Map<Long, long[]> known = new HashMap<>();

    CachingWorker(MoveGenerator generator, Evaluator evaluator, Node root, Reach reach) {
        super(generator, evaluator, root, reach);
    }

    @Override
    void offerEach(Node parent, Shape shape, @Nullable Shape reserve, int bricksLeft, Beam beam) {
        long[] placements = known.computeIfAbsent(parent.stateHash(shape), key -> score(parent, shape));
        int base = parent.reward + evaluator.worthOfHolding(reserve);
        for (int i = placements.length - 1; i >= 0; i--) {
            int packed = (int) placements[i];
            int gain = (int) (placements[i] >> Integer.SIZE);
            if (gain == ENDS_GAME) {
                beam.offer(childOf(parent, packed, reserve, bricksLeft));
            } else if (beam.admits(base + gain)) {
                Node child = play(parent, packed, reserve);
                child.value = base + gain;
                beam.offer(child);
            } else {
                return;
            }
        }
    }

    /** Scores the placements without a reserve, so that they hold for any. */
    private long[] score(Node parent, Shape shape) {
        long[] placements = new long[findPlacements(parent, shape)];
        for (int i = 0; i < placements.length; i++) {
            Node child = childOf(parent, placement(i), null, 0);
            long gain = child.ended ? ENDS_GAME : child.value - parent.reward;
            placements[i] = gain << Integer.SIZE | placement(i);
        }
        Arrays.sort(placements);
        return placements;
    }
}
