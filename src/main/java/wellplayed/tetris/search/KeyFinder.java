package wellplayed.tetris.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/** A breadth-first search for the fewest key presses that reach a placement. A held key counts as one press. */
public final class KeyFinder {
    private static final KeyPress DROP = new KeyPress(TetrisGame.HARD_DROP, 0);

    private final Steering steering;
    private final boolean softDrop;
    private final Set<Placement> seen = new HashSet<>();
    private final Deque<Route> open = new ArrayDeque<>();

    private KeyFinder(RuleSet rules, Well well, Placement start, boolean softDrop) {
        steering = new Steering(rules, well);
        this.softDrop = softDrop;
        if (steering.fits(start, 0, 0)) {
            seen.add(start);
            open.add(new Route(start, DROP, null));
        }
    }

    /** Returns the fewest keys, hard drop included, that lock a brick on the goal's cells with the goal's spin. */
    public static Optional<List<KeyPress>> keysFrom(RuleSet rules, Well well, Placement start, Placement goal) {
        return new KeyFinder(rules, well, start, true).find(goal::isSameAs);
    }

    /** Returns the keys to teach for a new brick: the fewest, but with soft drop only if the placement needs it. */
    public static Optional<List<KeyPress>> plainKeysTo(RuleSet rules, Well well, Placement goal) {
        Predicate<Placement> reaches = goal.spin() == Spin.NONE ? goal::covers : goal::isSameAs;
        Placement spawn = new Steering(rules, well).spawn(goal.shape());
        return new KeyFinder(rules, well, spawn, false)
                .find(reaches)
                .or(() -> new KeyFinder(rules, well, spawn, true).find(reaches));
    }

    /** Returns all placements that a falling brick can still reach from {@code start}. */
    public static List<Placement> reachable(RuleSet rules, Well well, Placement start) {
        Set<Placement> found = new LinkedHashSet<>();
        new KeyFinder(rules, well, start, true).find(landed -> {
            found.add(landed);
            return false;
        });
        return List.copyOf(found);
    }

    private Optional<List<KeyPress>> find(Predicate<Placement> isGoal) {
        while (!open.isEmpty()) {
            Route route = open.remove();
            if (isGoal.test(steering.dropped(route.position))) {
                return Optional.of(route.keys());
            }
            expand(route);
        }
        return Optional.empty();
    }

    private void expand(Route route) {
        rotate(route, TetrisGame.ROTATE, 1);
        rotate(route, TetrisGame.ROTATE_BACK, -1);
        rotate(route, TetrisGame.HALF_TURN, 2);
        slide(route, TetrisGame.LEFT, -1, 0);
        slide(route, TetrisGame.RIGHT, 1, 0);
        if (softDrop) {
            slide(route, TetrisGame.SOFT_DROP, 0, -1);
        }
    }

    /** Tries both holding the key and tapping it. */
    private void slide(Route route, int move, int right, int up) {
        int distance = steering.freeSteps(route.position, right, up);
        if (distance > 0) {
            visit(route, route.position.moved(right * distance, up * distance, 0), new KeyPress(move, distance - 1));
            visit(route, route.position.moved(right, up, 0), new KeyPress(move, 0));
        }
    }

    private void rotate(Route route, int move, int quarters) {
        steering.rotated(route.position, quarters).ifPresent(to -> visit(route, to, new KeyPress(move, 0)));
    }

    private void visit(Route from, Placement position, KeyPress key) {
        if (seen.add(position)) {
            open.add(new Route(position, key, from));
        }
    }

    /** A position of the brick, with the key that led to it and the route up to that key. */
    private record Route(
            Placement position, KeyPress key, @Nullable Route before) {
        List<KeyPress> keys() {
            Deque<KeyPress> keys = new ArrayDeque<>(List.of(DROP));
            for (Route route = this; route.before != null; route = route.before) {
                keys.push(route.key);
            }
            return List.copyOf(keys);
        }
    }

    /**
     * One key press, which is either a tap or held until the brick can go no further.
     *
     * @param move the key's move, a constant of {@link TetrisGame}
     * @param repeats how often the move repeats while the key is held; 0 for a tap
     */
    public record KeyPress(int move, int repeats) {
        public void pressOn(TetrisGame game) {
            game.makeMove(move);
            for (int i = 0; i < repeats; i++) {
                game.makeMove(Move.repeated(move));
            }
        }
    }
}
