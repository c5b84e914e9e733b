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

    private final Function<Situation, CompletableFuture<Placement>> planner;

    private final Deque<Integer> moves = new ArrayDeque<>();
    private int stepsPerKey;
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
            moveOnce(game, goalFor(game).join());
        } while (allAtOnce && !game.isOver() && game.getTally().bricks() == plannedBrick);
        stepsToWait = !moves.isEmpty() && !Move.isKeyPress(moves.element()) ? REPEAT_STEPS : stepsPerKey;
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
