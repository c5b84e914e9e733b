package wellplayed.tetris.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Cases;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.KeyFinder.KeyPress;

class PlacementsTest {
    private static Well well(String text) {
        return Notation.toWell(text);
    }

    private static Optional<List<KeyPress>> keysTo(RuleSet rules, Well well, Placement goal) {
        Placement spawn = Placement.of(rules.spawnRule().newBrick(goal.shape(), well), Spin.NONE);
        return KeyFinder.keysFrom(rules, well, spawn, goal);
    }

    @Test
    void perftMatchesTheOutsideCounts() throws IOException {
        for (String[] row : Cases.table("perft.tsv")) {
            long expected = Long.parseLong(row[2]);
            if (expected < 50_000_000) { // The two largest belong to the benchmark.
                assertThat(Perft.count(Bitboard.of(well(row[0])), Notation.parseQueue(row[1]), 2))
                        .as("%s %s", row[0], row[1])
                        .isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"I,1,17", "O,3,9", "T,2,34", "OO,1,81", "IOL,1,5266", "IOLJ,5,188374"})
    void perftIsTheSameOnAnyNumberOfThreads(String queue, int threads, long nodes) {
        assertThat(Perft.count(new Bitboard(), Notation.parseQueue(queue), threads))
                .isEqualTo(nodes);
    }

    @Test
    void aHeldKeyCountsOnce() {
        assertThat(keysTo(RuleSet.MODERN, well("-"), new Placement(Shape.O, Facing.NORTH, 1, 0, Spin.NONE)))
                .contains(List.of(
                        new KeyPress(TetrisGame.LEFT, 3),
                        new KeyPress(TetrisGame.RIGHT, 0),
                        new KeyPress(TetrisGame.HARD_DROP, 0)));
    }

    @Property(seed = "9", tries = 120)
    void agreesWithAPlainSearchOverTheGamesOwnMoves(@ForAll long seed) {
        Random random = new Random(seed);
        String rows = Stream.generate(() -> random.ints(9, 0, 100)
                        .mapToObj(roll -> roll < 42 ? "#" : ".")
                        .collect(Collectors.joining()))
                .map(row ->
                        new StringBuilder(row).insert(random.nextInt(10), '.').toString())
                .limit(1 + random.nextInt(20))
                .collect(Collectors.joining("/"));
        Shape shape = random.nextBoolean() ? Shape.T : Shape.ALL.get(random.nextInt(7));
        Setup setup = Setup.of(random.nextInt(4) == 0 ? Mode.CLASSIC : Mode.ENDLESS, 1)
                .withWell(Notation.parseWell(rows))
                .withQueue(List.of(shape));

        PlainSearch.assertAgreesWithTheGame(() -> new TetrisGame(setup), shape);
    }
}
