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
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RotationSystem;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/** Searches breadth first for the fewest key presses to a placement. A key that is held to its stop counts once. */
public final class KeyFinder {
    private static final Key DROP = new Key(TetrisGame.HARD_DROP, 0);

    private final RuleSet rules;
    private final Well well;
    private final boolean softDrop;
    private final Set<Placement> seen = new HashSet<>();
    private final Deque<Route> open = new ArrayDeque<>();

    private KeyFinder(RuleSet rules, Well well, Placement start, boolean softDrop) {
        this.rules = rules;
        this.well = well;
        this.softDrop = softDrop;
        if (fits(start, 0, 0)) {
            seen.add(start);
            open.add(new Route(start, DROP, null));
        }
    }

    /** Returns the fewest keys that lock a new brick on a placement's cells with its spin, the hard drop included. */
    public static Optional<List<Key>> keysTo(RuleSet rules, Well well, Placement goal) {
        return new KeyFinder(rules, well, start(rules, well, goal), true).find(goal::isSameAs);
    }

    /** Returns the fewest keys for a brick that is already on its way. */
    public static Optional<List<Key>> keysFrom(RuleSet rules, Well well, Placement start, Placement goal) {
        return new KeyFinder(rules, well, start, true).find(goal::isSameAs);
    }

    /** Returns the keys to teach: the fewest, but with soft drop only if the placement needs it. */
    public static Optional<List<Key>> plainKeysTo(RuleSet rules, Well well, Placement goal) {
        Predicate<Placement> reaches = goal.spin() == Spin.NONE ? goal::covers : goal::isSameAs;
        return new KeyFinder(rules, well, start(rules, well, goal), false)
                .find(reaches)
                .or(() -> new KeyFinder(rules, well, start(rules, well, goal), true).find(reaches));
    }

    /** Returns all placements that a brick on its way can still reach. */
    public static List<Placement> reachable(RuleSet rules, Well well, Placement start) {
        Set<Placement> found = new LinkedHashSet<>();
        new KeyFinder(rules, well, start, true).find(landed -> {
            found.add(landed);
            return false;
        });
        return List.copyOf(found);
    }

    private static Placement start(RuleSet rules, Well well, Placement goal) {
        return Placement.of(rules.spawnRule().newBrick(goal.shape(), well), Spin.NONE);
    }

    private Optional<List<Key>> find(Predicate<Placement> isGoal) {
        while (!open.isEmpty()) {
            Route route = open.remove();
            int rows = room(route.place, 0, -1);
            if (isGoal.test(rows == 0 ? route.place : route.place.moved(0, -rows, 0))) {
                return Optional.of(route.keys());
            }
            expand(route);
        }
        return Optional.empty();
    }

    private void expand(Route route) {
        turn(route, TetrisGame.ROTATE, 1);
        turn(route, TetrisGame.ROTATE_BACK, -1);
        if (rules.has(Property.HALF_TURN)) {
            turn(route, TetrisGame.HALF_TURN, 2);
        }
        slide(route, TetrisGame.LEFT, -1, 0);
        slide(route, TetrisGame.RIGHT, 1, 0);
        if (softDrop) {
            slide(route, TetrisGame.SOFT_DROP, 0, -1);
        }
    }

    /** Tries holding the key, and a tap. */
    private void slide(Route route, int move, int right, int up) {
        int room = room(route.place, right, up);
        if (room > 0) {
            visit(route, route.place.moved(right * room, up * room, 0), new Key(move, room - 1));
            visit(route, route.place.moved(right, up, 0), new Key(move, 0));
        }
    }

    private void turn(Route route, int move, int quarters) {
        Placement place = route.place;
        List<Cell> kicks = rules.rotationSystem().kicks(place.shape(), place.facing(), quarters);
        for (int kick = 0; kick < kicks.size(); kick++) {
            Placement to = place.moved(kicks.get(kick).x(), kicks.get(kick).y(), quarters);
            if (fits(to, 0, 0)) {
                boolean far = RotationSystem.isFarKick(quarters, kick);
                Spin spin = rules.rotationSystem().spin(well, to.shape(), to.facing(), to.x(), to.y(), far);
                visit(route, to.with(spin), new Key(move, 0));
                return;
            }
        }
    }

    private int room(Placement place, int right, int up) {
        int room = 0;
        while (fits(place, right * (room + 1), up * (room + 1))) {
            room++;
        }
        return room;
    }

    private boolean fits(Placement place, int right, int up) {
        return Footprint.of(place.shape(), place.facing()).fits(well, place.x() + right, place.y() + up);
    }

    private void visit(Route from, Placement place, Key key) {
        if (seen.add(place)) {
            open.add(new Route(place, key, from));
        }
    }

    /** A place, and the key that led to it from the one before. */
    private record Route(Placement place, Key key, @Nullable Route before) {
        List<Key> keys() {
            Deque<Key> keys = new ArrayDeque<>(List.of(DROP));
            for (Route route = this; route.before != null; route = route.before) {
                keys.push(route.key);
            }
            return List.copyOf(keys);
        }
    }
}
