package wellplayed.tetris.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Ability;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Turning;
import wellplayed.tetris.rules.Well;

/** Searches breadth first for the fewest key presses to a placement. A key that is held to its stop counts once. */
final class KeyFinder {
    private static final Key DROP = new Key(TetrisGame.HARD_DROP, 0);

    private final RuleSet rules;
    private final Well well;
    private final Map<Placement, List<Key>> keysTo = new HashMap<>();
    private final Deque<Placement> open = new ArrayDeque<>();

    KeyFinder(RuleSet rules, Well well) {
        this.rules = rules;
        this.well = well;
    }

    Optional<List<Key>> find(Placement goal) {
        TetrisBrick brick = rules.entry().newBrick(goal.shape(), well);
        if (well.fits(brick, 0, 0)) {
            visit(new Placement(goal.shape(), Facing.NORTH, brick.getX(), brick.getY(), Spin.NONE), List.of());
        }
        while (!open.isEmpty()) {
            Placement place = open.remove();
            int rows = well.dropDistance(place.brick());
            Placement landed = rows == 0 ? place : place.moved(0, -rows, 0);
            if (landed.spin() == goal.spin() && landed.cells().equals(goal.cells())) {
                return Optional.of(after(place, DROP));
            }
            expand(place);
        }
        return Optional.empty();
    }

    private void expand(Placement place) {
        turn(place, TetrisGame.ROTATE, 1);
        turn(place, TetrisGame.ROTATE_BACK, -1);
        if (rules.has(Ability.HALF_TURN)) {
            turn(place, TetrisGame.HALF_TURN, 2);
        }
        slide(place, TetrisGame.LEFT, -1, 0);
        slide(place, TetrisGame.RIGHT, 1, 0);
        slide(place, TetrisGame.SOFT_DROP, 0, -1);
    }

    /** Tries a tap, and holding the key. */
    private void slide(Placement place, int move, int right, int up) {
        TetrisBrick brick = place.brick();
        int room = 0;
        while (well.fits(brick, right * (room + 1), up * (room + 1))) {
            room++;
        }
        if (room > 0) {
            visit(place.moved(right, up, 0), after(place, new Key(move, 0)));
            visit(place.moved(right * room, up * room, 0), after(place, new Key(move, room - 1)));
        }
    }

    private void turn(Placement place, int move, int quarters) {
        List<Cell> kicks = rules.turning().kicks(place.shape(), place.facing(), quarters);
        for (int kick = 0; kick < kicks.size(); kick++) {
            Placement turned = place.moved(kicks.get(kick).x(), kicks.get(kick).y(), quarters);
            if (well.fits(turned.brick(), 0, 0)) {
                Spin spin = rules.turning().spin(well, turned.brick(), Turning.isFarKick(quarters, kick));
                visit(turned.with(spin), after(place, new Key(move, 0)));
                return;
            }
        }
    }

    private void visit(Placement place, List<Key> keys) {
        if (keysTo.putIfAbsent(place, keys) == null) {
            open.add(place);
        }
    }

    private List<Key> after(Placement place, Key key) {
        return Stream.concat(requireNonNull(keysTo.get(place)).stream(), Stream.of(key))
                .toList();
    }
}
