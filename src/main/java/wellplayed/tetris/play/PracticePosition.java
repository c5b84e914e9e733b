package wellplayed.tetris.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Streak;

/**
 * A position to practise from.
 *
 * @param setup a practice game, whose queue starts with the falling brick
 * @param incoming the rows of garbage that wait to rise
 */
public record PracticePosition(Setup setup, Optional<Shape> hold, Streak streak, int incoming) {
    /** How many of a game's next bricks are copied into the position. After them, the randomizer takes over. */
    private static final int BRICKS_COPIED = 700;

    /** Creates a position with no combo, no back-to-back chain and no incoming garbage. */
    public PracticePosition(Setup setup, Optional<Shape> hold) {
        this(setup, hold, Streak.NONE, 0);
    }

    /** Returns an empty well with random bricks. */
    public static PracticePosition fresh(RuleSet rules) {
        return new PracticePosition(Setup.of(rules, Mode.PRACTICE, Setup.randomSeed()), Optional.empty());
    }

    /** Returns a game's position. If the game is over, it is the one before its last brick. */
    public static PracticePosition of(TetrisGame game) {
        Replay replay = new Replay(game);
        replay.seekMove(game.getLog().size());
        if (game.isOver()) {
            replay.previousBrick();
        }
        TetrisGame copy = replay.game();
        Setup played = game.getSetup();
        int level = Math.min(copy.getTally().level(), played.rules().topLevel());
        Setup start = Setup.of(played.rules(), Mode.PRACTICE, played.seed())
                .withLevel(level)
                .withSize(played.rows(), played.cols())
                .withWell(copy.getWell().toRows());
        Streak streak = played.rules().has(Property.ATTACK) ? copy.getTally().streak() : Streak.NONE;
        return new PracticePosition(
                start.withQueue(drainQueue(copy)), copy.getHeld(), streak, copy.getWaitingGarbage());
    }

    /** Lists the falling brick and the next ones by spawning them all. This empties the game's well. */
    private static List<Shape> drainQueue(TetrisGame game) {
        List<Shape> bricks = new ArrayList<>();
        game.initBoard();
        while (bricks.size() < BRICKS_COPIED && !game.isOver()) {
            bricks.add(game.getFallingBrick().orElseThrow().getShape());
            game.spawnBrick();
        }
        return bricks;
    }

    /** Returns the same position under other rules. */
    public PracticePosition under(RuleSet rules) {
        Setup other = Setup.of(rules, Mode.PRACTICE, setup.seed()).withSize(setup.rows(), setup.cols());
        boolean attacks = rules.has(Property.ATTACK);
        return new PracticePosition(
                other.withWell(setup.well()).withQueue(setup.queue()),
                hold.filter(held -> rules.has(Property.HOLD)),
                attacks ? streak : Streak.NONE,
                attacks ? incoming : 0);
    }

    /** Tells whether a move is of a kind that {@link #start} makes. At a game's beginning, it is part of the position. */
    static boolean setsUp(int code) {
        int kind = Move.kind(code);
        return kind == Edit.GRAVITY || kind == Edit.SET_HOLD || kind == Edit.SET_STREAK || kind == Edit.ADD_INCOMING;
    }

    /** Starts a game from here, without gravity. */
    public TetrisGame start() {
        TetrisGame game = new TetrisGame(setup);
        game.makeMove(Edit.gravity(false));
        hold.ifPresent(held -> game.makeMove(Edit.hold(hold)));
        if (!streak.equals(Streak.NONE)) {
            game.makeMove(Edit.streak(streak));
        }
        if (incoming > 0) {
            game.makeMove(Edit.incoming(incoming));
        }
        return game;
    }
}
