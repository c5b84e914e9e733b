package wellplayed.tetris.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;

/**
 * A position to practise from.
 *
 * @param setup a practice game, whose queue starts with the falling brick
 */
public record PracticePosition(Setup setup, Optional<Shape> hold) {
    /** How many of a game's next bricks are copied into the position. After them, the randomizer takes over. */
    private static final int BRICKS_COPIED = 700;

    /** Returns an empty well with random bricks. */
    public static PracticePosition fresh(RuleSet rules) {
        return new PracticePosition(Setup.of(rules, Mode.PRACTICE, Setup.randomSeed()), Optional.empty());
    }

    /** Returns a game's well, hold and next bricks. If the game is over, they are those before its last brick. */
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
        return new PracticePosition(start.withQueue(drainQueue(copy)), copy.getHeld());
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
        return new PracticePosition(
                other.withWell(setup.well()).withQueue(setup.queue()), hold.filter(held -> rules.has(Property.HOLD)));
    }

    /** Starts a game from here, without gravity. */
    public TetrisGame start() {
        TetrisGame game = new TetrisGame(setup);
        game.makeMove(Edit.gravity(false));
        hold.ifPresent(held -> game.makeMove(Edit.hold(hold)));
        return game;
    }
}
