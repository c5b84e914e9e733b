package wellplayed.tetris.bot;

import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Dice;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.search.Board;
import wellplayed.tetris.search.Spots;

/**
 * The research benchmark of Scherrer and others (JMLR 16, 2015): uniform bricks, of which only the falling one is known,
 * are dropped straight down until none fits under the top. For one thread.
 */
public final class Survival {
    /** The name of our own weights. */
    public static final String OURS = "survival";

    private final Spots spots;
    private final Evaluator evaluator;
    private long placements;
    private long bricks;

    public Survival(Weights weights, int rows) {
        spots = new Spots(RuleSet.CLASSIC, rows, false);
        evaluator = new Evaluator(weights, RuleSet.CLASSIC.scoring(), rows, 0);
    }

    /** Plays a game, or no more than so many bricks of it, and returns its lines. */
    public long play(long seed, long mostBricks) {
        Dice dice = Dice.forBricks(seed);
        Node position = new Node(new Board());
        Node trial = new Node(new Board());
        long lines = 0;
        for (long brick = 0; brick < mostBricks; brick++) {
            spots.findDrops(position.board, Shape.ALL.get(dice.roll(Shape.ALL.size())));
            if (spots.size() == 0) {
                break;
            }
            lines += Long.bitCount(position.board.becomeAfter(position.board, bestSpot(position, trial)));
            bricks++;
        }
        return lines;
    }

    private int bestSpot(Node position, Node trial) {
        int best = 0;
        int bestValue = Integer.MIN_VALUE;
        for (int i = 0; i < spots.size(); i++) {
            evaluator.play(position, spots.get(i), trial);
            int value = trial.earned + evaluator.judge(trial);
            best = value > bestValue ? spots.get(i) : best;
            bestValue = Math.max(bestValue, value);
        }
        placements += spots.size();
        return best;
    }

    /** Returns how many placements it has judged in all its games. */
    public long placements() {
        return placements;
    }

    /** Returns how many bricks it has placed in all its games. */
    public long bricks() {
        return bricks;
    }
}
