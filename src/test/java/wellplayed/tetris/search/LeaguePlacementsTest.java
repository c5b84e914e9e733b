package wellplayed.tetris.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Games;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/** Compares the fast search with plain ones under league rules, on ragged stacks of up to 40 rows. */
class LeaguePlacementsTest {
    private static final int SPAWN_ROW = 21;

    private final MoveGenerator generator = new MoveGenerator(RuleSet.LEAGUE, 20, true);

    @Property(seed = "15", tries = 30)
    void agreesWithTheGamesOwnMoves(@ForAll long seed) {
        Random random = new Random(seed);
        Shape shape = Shape.ALL.get(random.nextInt(7));
        Well well = raggedWell(random);
        boolean afterClear = random.nextBoolean();
        PlainSearch.assertAgreesWithTheGame(() -> start(well, shape, afterClear), shape);
    }

    /** {@link KeyFinder} moves one brick at a time through the rotation system, and is quick enough for many boards. */
    @Test
    void agreesWithTheRotationSystemOnEveryKindOfSpin() {
        Set<String> seen = new TreeSet<>();
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            Shape shape = Shape.ALL.get(seed % 7);
            boolean afterClear = random.nextBoolean();
            TetrisGame game = start(raggedWell(random), shape, afterClear);
            Well well = game.getWell();
            List<Placement> listed = generator.list(well, shape, afterClear);
            List<Placement> reached = game.getFallingBrick()
                    .map(brick -> KeyFinder.reachable(RuleSet.LEAGUE, well, Placement.of(brick, Spin.NONE)))
                    .orElse(List.of());
            assertThat(namesOf(listed))
                    .as("%s in %s", shape, well)
                    .hasSameSizeAs(listed)
                    .isEqualTo(namesOf(reached));
            listed.stream()
                    .filter(place -> place.spin() != Spin.NONE)
                    .forEach(place -> seen.add(shape + " " + place.spin()));
            seen.add(game.getFallingBrick()
                    .map(brick -> brick.getY() > SPAWN_ROW ? "clutch" : "spawn")
                    .orElse("blocked"));
        }
        assertThat(seen)
                .contains("I MINI", "J MINI", "L MINI", "O MINI", "S MINI", "T MINI", "Z MINI", "T FULL")
                .contains("spawn", "clutch", "blocked")
                .hasSize(11);
    }

    @Test
    void aBlockedSpawnEndsALineOfPlayUnlessItFollowsAClear() {
        Well well = new Well(20, 10);
        well.set(4, SPAWN_ROW, Well.GARBAGE);
        int anywhere =
                PackedPlacement.of(generator.list(new Well(20, 10), Shape.O).get(0));
        assertThat(generator.isOut(anywhere, Bitboard.of(well), false)).isTrue();
        assertThat(generator.isOut(anywhere, Bitboard.of(well), true)).isFalse();
    }

    private static Set<String> namesOf(List<Placement> placements) {
        return new TreeSet<>(placements.stream()
                .map(place -> place.cells() + " " + place.spin())
                .toList());
    }

    /** Returns a stack of 1 to 39 rows, whose columns differ in height and are full of caves. */
    private static Well raggedWell(Random random) {
        Well well = new Well(20, 10);
        int height = 1 + random.nextInt(random.nextBoolean() ? 39 : 24);
        int raggedness = 1 + random.nextInt(12);
        double density = 0.25 + 0.5 * random.nextDouble();
        for (int x = 0; x < 10; x++) {
            for (int y = height - 1 - random.nextInt(raggedness); y >= 0; y--) {
                well.set(x, y, random.nextDouble() < density ? Well.GARBAGE : Well.EMPTY);
            }
        }
        well.removeFullRows();
        return well;
    }

    /** Starts a game in which a shape spawns on this stack. For a clear before it, an O locks above a full row. */
    private static TetrisGame start(Well stack, Shape shape, boolean afterClear) {
        Setup setup = Setup.of(RuleSet.LEAGUE, Mode.ENDLESS, 1);
        if (!afterClear) {
            return new TetrisGame(setup.withWell(stack.toRows()).withQueue(List.of(shape)));
        }
        Well well = stack.copy();
        well.raise(0);
        well.set(0, 0, Well.GARBAGE);
        TetrisBrick first = RuleSet.LEAGUE.spawnRule().newBrick(Shape.O, well);
        first.getCells().forEach(cell -> well.set(cell.x(), cell.y(), Well.EMPTY));
        return Games.play(new TetrisGame(setup.withWell(well.toRows()).withQueue(List.of(Shape.O, shape))), "drop");
    }
}
