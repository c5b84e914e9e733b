package wellplayed.tetris.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Well;

/**
 * Finds where a new brick can go while gravity pulls it down, if the player taps one key at a time at a steady
 * {@link Pace}. {@link KeyFinder} answers the same question without time. Internal.
 *
 * <p>It is a breadth-first search in which each move is a key, followed by the steps until the next key. Those steps
 * run the rules' own {@link Gravity}, so a route that is found works in the real game. Each position is visited only at
 * the earliest time, so a route that depends on arriving late may be missed.
 */
public final class TimedKeys {
    /** Stands in a route for one key's worth of time in which nothing is pressed. */
    public static final int WAIT = TetrisGame.TICK;

    private final RuleSet rules;
    private final Pace pace;
    private final Steering steering;
    private final Set<Placement> seen = new HashSet<>();
    private final Deque<Route> open = new ArrayDeque<>();
    private final Map<Integer, Route> routesByPlacement = new HashMap<>();

    /** Searches all routes of a brick that has just spawned, or has just come out of the hold. */
    public TimedKeys(RuleSet rules, Well well, Shape shape, Pace pace) {
        this.rules = rules;
        this.pace = pace;
        steering = new Steering(rules, well);
        Placement spawn = steering.spawn(shape);
        Gravity gravity = rules.gravity().get();
        gravity.restart(spawn.y());
        waitForNextKey(new Route(spawn, gravity, WAIT, null));
        while (!open.isEmpty()) {
            expand(open.remove());
        }
    }

    /** Returns the moves that lock the brick at a placement. One is made every {@link Pace#stepsPerKey} steps. */
    public Optional<List<Integer>> to(Placement goal) {
        return Optional.ofNullable(routesByPlacement.get(PackedPlacement.canonical(goal)))
                .map(Route::moves);
    }

    private void expand(Route route) {
        Placement position = route.position;
        Placement landed = steering.dropped(position);
        arrive(new Route(landed, route.gravity, TetrisGame.HARD_DROP, route));
        steering.shifted(position, -1).ifPresent(to -> press(route, TetrisGame.LEFT, to));
        steering.shifted(position, 1).ifPresent(to -> press(route, TetrisGame.RIGHT, to));
        steering.rotated(position, 1).ifPresent(to -> press(route, TetrisGame.ROTATE, to));
        steering.rotated(position, -1).ifPresent(to -> press(route, TetrisGame.ROTATE_BACK, to));
        steering.rotated(position, 2).ifPresent(to -> press(route, TetrisGame.HALF_TURN, to));
        if (landed.y() < position.y()) {
            waitUntilLower(route);
        }
    }

    private void press(Route from, int move, Placement to) {
        Gravity gravity = from.gravity.copy();
        gravity.moved(to.y(), true);
        waitForNextKey(new Route(to, gravity, move, from));
    }

    /** Presses nothing until the brick has fallen. Slow gravity may take several keys' worth of time for a row. */
    private void waitUntilLower(Route from) {
        Optional<Route> waited = Optional.of(from);
        do {
            Route last = waited.orElseThrow();
            waited = afterSteps(new Route(last.position, last.gravity.copy(), WAIT, last));
        } while (waited.filter(route -> route.position.y() == from.position.y()).isPresent());
        waited.ifPresent(this::visit);
    }

    private void waitForNextKey(Route route) {
        afterSteps(route).ifPresent(this::visit);
    }

    private void visit(Route route) {
        if (seen.add(route.position)) {
            open.add(route);
        }
    }

    /** Lets the time until the next key pass. Returns nothing if the brick locks meanwhile, which is an arrival. */
    private Optional<Route> afterSteps(Route route) {
        Gravity gravity = route.gravity;
        Placement position = route.position;
        int floor = steering.dropped(position).y();
        int[] y = {position.y()};
        BooleanSupplier resting = () -> y[0] == floor;
        boolean locked = false;
        for (int step = 0; step < pace.stepsPerKey() && !locked; step++) {
            while (!locked && gravity.isDue(pace.level(), resting)) {
                gravity.fell();
                locked = resting.getAsBoolean() && !rules.has(Property.LOCK_DELAY);
                if (!resting.getAsBoolean()) {
                    gravity.moved(--y[0], false);
                }
            }
            locked = locked || gravity.tick(pace.level(), resting);
        }
        Placement now = y[0] == position.y() ? position : position.moved(0, y[0] - position.y(), 0);
        Route later = new Route(now, gravity, route.move, route.before);
        if (locked) {
            arrive(later);
        }
        return locked ? Optional.empty() : Optional.of(later);
    }

    private void arrive(Route route) {
        routesByPlacement.putIfAbsent(PackedPlacement.canonical(route.position), route);
    }

    /** The brick and its gravity when the next key is due, with the last move and the route up to that move. */
    private record Route(
            Placement position,
            Gravity gravity,
            int move,
            @Nullable Route before) {
        List<Integer> moves() {
            List<Integer> moves = new ArrayList<>();
            for (Route route = this; route.before != null; route = route.before) {
                moves.add(0, route.move);
            }
            return moves;
        }
    }
}
