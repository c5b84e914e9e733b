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
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.KeyFinder.KeyPress;
import wellplayed.tetris.search.Placement;

/** Moves each brick, key by key and under gravity, to a planner's placement. The game waits for the planner. */
public final class BotController implements Controller {
    /** The game steps between the repeats of a held key. */
    private static final int REPEAT_STEPS = 2;

    /** The budget for replanning. It takes about a millisecond, so it can run on the game's own thread. */
    private static final int REPLAN_NODES = 2000;

    /** At a set pace, keys are so quick that this many fit into the time of one brick. Few placements need more. */
    private static final int KEYS_PER_BRICK = 9;

    private final Function<Situation, CompletableFuture<Placement>> planner;

    private final Deque<Integer> moves = new ArrayDeque<>();
    private int stepsPerKey;

    /** The steps from one brick's drop to the next's, or 0 if each brick is played as soon as it can be. */
    private double stepsPerBrick;

    private @Nullable CompletableFuture<Placement> goal;
    private int plannedBrick = -1;
    private int stepsToWait;

    /** The brick's row after the last move. If gravity has changed it since, the keys are searched for again. */
    private int expectedY;

    /** Creates a controller. The planner may answer on any thread. At 0 steps per key, each step places a brick. */
    public BotController(Function<Situation, CompletableFuture<Placement>> planner, int stepsPerKey) {
        this.planner = planner;
        this.stepsPerKey = stepsPerKey;
    }

    /** Creates a controller that runs a strategy on the game's own thread. */
    public static BotController of(Strategy strategy, int stepsPerKey) {
        return new BotController(
                situation -> CompletableFuture.completedFuture(strategy.choose(situation)), stepsPerKey);
    }

    /**
     * Locks a newly spawned brick at a placement without advancing time, using hold if the shapes differ.
     *
     * @throws IllegalArgumentException if no keys lead to the placement
     */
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

    /** Sets the pace by the brick. The bot then waits before each drop, and a held key acts at once. */
    public void setBricksPerSecond(double bricks) {
        stepsPerBrick = Gravity.STEPS_PER_SECOND / bricks;
        setStepsPerKey((int) (stepsPerBrick / KEYS_PER_BRICK));
    }

    /** Makes the first key wait as long as any other, so that a viewer sees the position before it. */
    public void waitOneKey() {
        stepsToWait = stepsPerKey;
    }

    @Override
    public void step(TetrisGame game) {
        if (!isWaitingForPlanner(game)) {
            Controller.super.step(game);
        }
    }

    /** Plays a step even if the planner has not answered, for a game that must stay in step with another. */
    public void stepWithoutWaiting(TetrisGame game) {
        Controller.super.step(game);
    }

    /** Tells whether a key is due but the planner has not answered. Starts the planner for a new brick. */
    private boolean isWaitingForPlanner(TetrisGame game) {
        return !game.isOver() && !goalFor(game).isDone() && stepsToWait <= 1;
    }

    @Override
    public void act(TetrisGame game) {
        if (game.isOver() || isWaitingForPlanner(game) || --stepsToWait > 0) {
            return;
        }
        boolean allAtOnce = stepsPerKey == 0 || fallsTooFast(game);
        do {
            if (!moveOnce(game, goalFor(game).join())) {
                return;
            }
        } while ((allAtOnce || (stepsPerBrick > 0 && isKeyHeld()))
                && !game.isOver()
                && game.getTally().bricks() == plannedBrick);
        stepsToWait = isKeyHeld() ? REPEAT_STEPS : stepsPerKey;
    }

    /** The brick is steered at once, since it may not get past the stack later. Only its drop waits for the pace. */
    private boolean mustWait(TetrisGame game, int move) {
        boolean drops = move == TetrisGame.HARD_DROP || move == TetrisGame.SOFT_DROP;
        return drops && game.getTally().steps() < (game.getTally().bricks() + 1) * stepsPerBrick;
    }

    private boolean isKeyHeld() {
        return !moves.isEmpty() && !Move.isKeyPress(moves.element());
    }

    /** Tells whether all keys must be pressed at once: there is lock delay, and the brick falls over a row per key. */
    private boolean fallsTooFast(TetrisGame game) {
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

    /** Makes the next move towards a placement, and returns false if it is too soon for that move. */
    private boolean moveOnce(TetrisGame game, Placement wanted) {
        TetrisBrick brick = game.getFallingBrick().orElseThrow();
        if (brick.getShape() != wanted.shape() && game.canHold()) {
            game.makeMove(TetrisGame.HOLD);
            return true;
        }
        if (moves.isEmpty() || brick.getY() != expectedY) {
            findMoves(game, wanted);
        }
        boolean isDue = !mustWait(game, moves.element());
        if (isDue) {
            game.makeMove(moves.remove());
        }
        expectedY = game.getFallingBrick().map(TetrisBrick::getY).orElse(0);
        return isDue;
    }

    private void findMoves(TetrisGame game, Placement wanted) {
        int held = isKeyHeld() ? Move.kind(moves.element()) : -1;
        List<KeyPress> keys = keysTo(game, wanted).orElseGet(() -> replan(game));
        moves.clear();
        for (KeyPress key : keys) {
            moves.add(moves.isEmpty() && key.move() == held ? Move.repeated(held) : key.move());
            moves.addAll(Collections.nCopies(key.repeats(), Move.repeated(key.move())));
        }
    }

    /** Returns the keys to the best placement still reachable, once the brick has fallen too far for its goal. */
    private List<KeyPress> replan(TetrisGame game) {
        Situation situation = Situation.of(game);
        List<Placement> reachable = KeyFinder.reachable(situation.rules(), game.getWell(), placeOf(game));
        Bot bot = new Bot(situation.objective().weights(), 1);
        Placement best = bot.plan(situation, reachable, REPLAN_NODES).first();
        goal = CompletableFuture.completedFuture(best);
        return keysTo(game, best).orElseThrow();
    }

    private static Optional<List<KeyPress>> keysTo(TetrisGame game, Placement placement) {
        return KeyFinder.keysFrom(game.getSetup().rules(), game.getWell(), placeOf(game), placement);
    }

    /** Returns the current position of the falling brick. */
    public static Placement placeOf(TetrisGame game) {
        return Placement.of(game.getFallingBrick().orElseThrow(), Spin.NONE);
    }
}
