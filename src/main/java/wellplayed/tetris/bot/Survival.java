package wellplayed.tetris.bot;

import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.SeededRandom;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.MoveGenerator;

/**
 * The research benchmark of Scherrer and others (JMLR 16, 2015). Bricks are uniformly random, there is no preview, and
 * each is dropped straight down. The game ends when a brick cannot be placed inside the well. Not thread-safe.
 */
public final class Survival {
    /** The name of this project's own column of weights for the benchmark. */
    public static final String OURS = "survival";

    private final MoveGenerator generator;
    private final Evaluator evaluator;
    private long placements;
    private long bricks;

    public Survival(Weights weights, int rows) {
        generator = new MoveGenerator(RuleSet.CLASSIC, rows, false);
        evaluator = new Evaluator(weights, RuleSet.CLASSIC.scoring(), rows, 0);
    }

    /** Plays one game, of at most {@code mostBricks} bricks, and returns the number of lines cleared. */
    public long play(long seed, long mostBricks) {
        SeededRandom random = SeededRandom.forBricks(seed);
        Node position = new Node(new Bitboard());
        Node trial = new Node(new Bitboard());
        long lines = 0;
        for (long brick = 0; brick < mostBricks; brick++) {
            generator.findDrops(position.board, Shape.ALL.get(random.nextInt(Shape.ALL.size())));
            if (generator.size() == 0) {
                break;
            }
            lines += Long.bitCount(position.board.becomeAfter(position.board, bestPlacement(position, trial)));
            bricks++;
        }
        return lines;
    }

    private int bestPlacement(Node position, Node trial) {
        int best = 0;
        int bestValue = Integer.MIN_VALUE;
        for (int i = 0; i < generator.size(); i++) {
            evaluator.play(position, generator.get(i), trial);
            int value = trial.reward + evaluator.evaluate(trial);
            best = value > bestValue ? generator.get(i) : best;
            bestValue = Math.max(bestValue, value);
        }
        placements += generator.size();
        return best;
    }

    /** Returns how many placements were evaluated in all games so far, which is what the tuner goes by. */
    public long placements() {
        return placements;
    }

    /** Returns how many bricks were placed in all games so far. */
    public long bricks() {
        return bricks;
    }
}
