package wellplayed.tetris.bot;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Controller;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Key;
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.Placement;

/** Steers each brick to where a planner wants it, key by key and under gravity. It waits for the planner, and so does the game. */
public final class BotController implements Controller {
    /** The steps between the repeats of a held key. */
    private static final int REPEAT_STEPS = 2;

    /** A search of about a millisecond, which the game's own thread can afford. */
    private static final int NODES_IN_HASTE = 2000;

    private final Function<Situation, CompletableFuture<Placement>> planner;

    private final Deque<Integer> moves = new ArrayDeque<>();
    private int stepsPerKey;
    private @Nullable CompletableFuture<Placement> goal;
    private int plannedBrick = -1;
    private int stepsToWait;

    /** Where the last move left the brick. If gravity has moved it since, the keys are found anew. */
    private int expectedY;

    /** Makes a pilot whose planner may answer on another thread. At 0 steps a key, a brick is placed in each step. */
    public BotController(Function<Situation, CompletableFuture<Placement>> planner, int stepsPerKey) {
        this.planner = planner;
        this.stepsPerKey = stepsPerKey;
    }

    /** Makes a pilot that thinks on the game's own thread. */
    public static BotController of(Strategy strategy, int stepsPerKey) {
        return new BotController(
                situation -> CompletableFuture.completedFuture(strategy.choose(situation)), stepsPerKey);
    }

    /** Locks a brick that has just appeared on a placement, by hold if that is of another shape. No time passes. */
    public static void place(TetrisGame game, Placement placement) {
        if (game.getFallingBrick().orElseThrow().getShape() != placement.shape()) {
            game.makeMove(TetrisGame.HOLD);
        }
        if (!game.isOver()) {
            keysTo(game, placement)
                    .orElseThrow(() -> new IllegalArgumentException("No keys lead to " + placement))
                    .forEach(key -> key.pressOn(game));
        }
    }

    public void setStepsPerKey(int steps) {
        stepsPerKey = steps;
        stepsToWait = Math.min(stepsToWait, steps);
    }

    @Override
    public void step(TetrisGame game) {
        if (!isHeldUp(game)) {
            Controller.super.step(game);
        }
    }

    /** Plays a step even if the planner is still thinking, as a game must that keeps time with another. */
    public void stepWithoutWaiting(TetrisGame game) {
        Controller.super.step(game);
    }

    /** Tells whether a key is due, and the planner has not answered yet. Asking starts it thinking. */
    private boolean isHeldUp(TetrisGame game) {
        return !game.isOver() && !goalFor(game).isDone() && stepsToWait <= 1;
    }

    @Override
    public void act(TetrisGame game) {
        if (game.isOver() || isHeldUp(game) || --stepsToWait > 0) {
            return;
        }
        boolean hurried = stepsPerKey == 0 || outrunsKeys(game);
        do {
            moveOnce(game, goalFor(game).join());
        } while (hurried && !game.isOver() && game.getTally().bricks() == plannedBrick);
        stepsToWait = !moves.isEmpty() && !Move.isKeyPress(moves.element()) ? REPEAT_STEPS : stepsPerKey;
    }

    /** Where a brick may rest before it locks, gravity can grow until only a burst of keys gets it anywhere. */
    private boolean outrunsKeys(TetrisGame game) {
        return (long) game.getFallSpeed() * stepsPerKey > Gravity.ROW
                && game.getSetup().rules().has(Property.LOCK_DELAY);
    }

    private CompletableFuture<Placement> goalFor(TetrisGame game) {
        if (goal == null || plannedBrick != game.getTally().bricks()) {
            plannedBrick = game.getTally().bricks();
            moves.clear();
            goal = planner.apply(Situation.of(game));
        }
        return goal;
    }

    private void moveOnce(TetrisGame game, Placement wanted) {
        TetrisBrick brick = game.getFallingBrick().orElseThrow();
        if (brick.getShape() != wanted.shape() && game.canHold()) {
            game.makeMove(TetrisGame.HOLD);
            return;
        }
        if (moves.isEmpty() || brick.getY() != expectedY) {
            findMoves(game, wanted);
        }
        game.makeMove(moves.remove());
        expectedY = game.getFallingBrick().map(TetrisBrick::getY).orElse(0);
    }

    private void findMoves(TetrisGame game, Placement wanted) {
        int held = moves.isEmpty() || Move.isKeyPress(moves.element()) ? -1 : Move.kind(moves.element());
        List<Key> keys = keysTo(game, wanted).orElseGet(() -> keysToSecondBest(game));
        moves.clear();
        for (Key key : keys) {
            moves.add(moves.isEmpty() && key.move() == held ? Move.repeated(held) : key.move());
            moves.addAll(Collections.nCopies(key.repeats(), Move.repeated(key.move())));
        }
    }

    /** The brick has fallen past its way, so it goes to the best place that is left. */
    private List<Key> keysToSecondBest(TetrisGame game) {
        Situation situation = Situation.of(game);
        List<Placement> left = KeyFinder.reachable(situation.rules(), game.getWell(), placeOf(game));
        Placement best = new Bot(situation.objective().weights(), 1)
                .plan(situation, left, NODES_IN_HASTE)
                .first();
        goal = CompletableFuture.completedFuture(best);
        return keysTo(game, best).orElseThrow();
    }

    private static Optional<List<Key>> keysTo(TetrisGame game, Placement placement) {
        return KeyFinder.keysFrom(game.getSetup().rules(), game.getWell(), placeOf(game), placement);
    }

    /** Returns where the falling brick is now. */
    public static Placement placeOf(TetrisGame game) {
        return Placement.of(game.getFallingBrick().orElseThrow(), Spin.NONE);
    }
}
