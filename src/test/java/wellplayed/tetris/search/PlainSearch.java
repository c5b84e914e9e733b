package wellplayed.tetris.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.KeyFinder.KeyPress;

/** A search that knows nothing of the rules: it presses every key in a real game, and sees what happens. */
final class PlainSearch {
    private PlainSearch() {}

    /**
     * Checks that {@link MoveGenerator} lists the placements and spins that the game allows, and that {@link KeyFinder}
     * reaches each with the fewest keys.
     *
     * @param start makes the same game each time, just after a brick of this shape has spawned or failed to
     */
    static void assertAgreesWithTheGame(Supplier<TetrisGame> start, Shape shape) {
        TetrisGame game = start.get();
        RuleSet rules = game.getSetup().rules();
        Well well = game.getWell();
        boolean afterClear = game.getTally().combo() > 0;
        Map<String, Integer> found = new HashMap<>();
        for (Placement placement : new MoveGenerator(rules, well.rows(), true).list(well, shape, afterClear)) {
            Placement spawn = Placement.of(game.getFallingBrick().orElseThrow(), Spin.NONE);
            List<KeyPress> keys =
                    KeyFinder.keysFrom(rules, well, spawn, placement).orElseThrow();
            assertThat(outcome(start, keys)).isEqualTo(placement.cells() + " " + placement.spin());
            assertThat(found.put(outcome(start, keys), keys.size())).isNull();
        }
        assertThat(found).as("%s in %s", shape, well).isEqualTo(fewestKeys(start));
    }

    /** Returns the cells and the spin that the keys, which end in a hard drop, lock the brick with. */
    private static String outcome(Supplier<TetrisGame> start, List<KeyPress> keys) {
        TetrisGame game = start.get();
        List<String> locks = new ArrayList<>();
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked lock) {
                locks.add(lock.brick().getCells() + " " + lock.clear().spin());
            }
        });
        keys.forEach(key -> key.pressOn(game));
        return String.join(" and ", locks);
    }

    private static Map<String, Integer> fewestKeys(Supplier<TetrisGame> start) {
        Map<String, Integer> fewest = new HashMap<>();
        Set<String> seen = new HashSet<>();
        Deque<List<KeyPress>> open = new ArrayDeque<>(start.get().isOver() ? List.of() : List.of(List.of()));
        while (!open.isEmpty()) {
            List<KeyPress> keys = open.remove();
            TetrisGame game = start.get();
            keys.forEach(key -> key.pressOn(game));
            String outcome = outcome(start, plus(keys, new KeyPress(TetrisGame.HARD_DROP, 0)));
            if (seen.add(game.getFallingBrick().orElseThrow() + outcome)) {
                fewest.putIfAbsent(outcome, keys.size() + 1);
                nextKeys(game).forEach(key -> open.add(plus(keys, key)));
            }
        }
        return fewest;
    }

    private static List<KeyPress> nextKeys(TetrisGame game) {
        List<KeyPress> keys = new ArrayList<>(List.of(
                new KeyPress(TetrisGame.ROTATE, 0),
                new KeyPress(TetrisGame.ROTATE_BACK, 0),
                new KeyPress(TetrisGame.HALF_TURN, 0)));
        Map.of(
                        TetrisGame.LEFT,
                        new Cell(-1, 0),
                        TetrisGame.RIGHT,
                        new Cell(1, 0),
                        TetrisGame.SOFT_DROP,
                        new Cell(0, -1))
                .forEach((move, way) -> {
                    int room = (int) IntStream.iterate(
                                    1, far -> game.canMove(way.x() * far, way.y() * far), far -> far + 1)
                            .count();
                    keys.addAll(room == 0 ? List.of() : List.of(new KeyPress(move, 0), new KeyPress(move, room - 1)));
                });
        return keys;
    }

    private static List<KeyPress> plus(List<KeyPress> keys, KeyPress key) {
        return Stream.concat(keys.stream(), Stream.of(key)).toList();
    }
}
