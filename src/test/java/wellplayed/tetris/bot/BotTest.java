package wellplayed.tetris.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.examples.LowestBot;
import wellplayed.testing.Games;
import wellplayed.tetris.bot.Bot.Plan;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.PackedPlacement;
import wellplayed.tetris.search.Placement;

class BotTest {
    private static Situation situation(Mode mode, String well, String queue) {
        return Situation.of(Games.play(Setup.of(mode, 1), well, queue, ""));
    }

    private static TetrisGame played(Setup setup, int bricks) {
        TetrisGame game = new TetrisGame(setup);
        BotController controller = BotController.of(Strategy.builtIn(2000), 2);
        while (!game.isOver() && game.getTally().bricks() < bricks) {
            controller.step(game);
        }
        return game;
    }

    private static Map<Feature, Integer> counts(String well) {
        Situation situation = situation(Mode.VERSUS, well, "O");
        Map<Feature, Integer> counts = new EnumMap<>(Feature.class);
        int all = valueOf(new Bot(Weights.of(feature -> 1), 1), situation, List.of());
        for (Feature doubled : Feature.values()) {
            Bot bot = new Bot(Weights.of(feature -> feature == doubled ? 2 : 1), 1);
            counts.put(doubled, valueOf(bot, situation, List.of()) - all);
        }
        counts.values().removeIf(count -> count == 0);
        return counts;
    }

    @Test
    void countsTheFeaturesOfAStack() {
        assertThat(counts("##......../#.#......./##.#####.#/#########."))
                .containsEntry(Feature.HOLES, 3)
                .containsEntry(Feature.ROWS_WITH_HOLES, 3)
                .containsEntry(Feature.HOLE_DEPTH, 3)
                .containsEntry(Feature.COLUMN_TRANSITIONS, 6)
                .containsEntry(Feature.ROW_TRANSITIONS, 4)
                .containsEntry(Feature.HEIGHT, 4);
        assertThat(counts("#########./#########./#########."))
                .containsEntry(Feature.WELLS, 6)
                .containsEntry(Feature.READY_ROWS, 3)
                .containsEntry(Feature.NO_PLACE_FOR_SKEW, 2)
                .containsEntry(Feature.DIVERSITY, 1);
    }

    @ParameterizedTest
    @CsvSource({
        "##......../#...######/##.#######, SLOT_FOR_DOUBLE, 2",
        "........##/######...#/#######.##, SLOT_FOR_DOUBLE, 2",
        "##......../#........./#.########/#..#######/#.########, SLOT_FOR_TRIPLE, 3"
    })
    void seesASlotAndSpinsIntoIt(String well, Feature slot, int lines) {
        assertThat(counts(well)).containsEntry(slot, 1);
        TetrisGame game = Games.play(Setup.of(Mode.VERSUS, 1), well, "T", "");
        BotController.place(
                game, Strategy.builtIn(1000).choose(Situation.of(game).limitedTo(1)));
        assertThat(game.getTally().attack()).isEqualTo(2 * lines);
    }

    @Property(seed = "4", tries = 12)
    void aPlanIsTheSameOnAnyNumberOfThreadsAndIsTheSumOfItsFeatures(@ForAll long seed) {
        Situation situation = Situation.of(played(Setup.of(Mode.VERSUS, seed), 9));
        Bot bot = new Bot(Objective.VERSUS.weights(), 1);
        Plan plan = bot.plan(situation, 12_000);
        assertThat(new Bot(Objective.VERSUS.weights(), 3).plan(situation, 12_000))
                .isEqualTo(plan);
        assertThat(valueOf(bot, situation, plan.line())).isEqualTo(plan.value());
        for (Placement placement : plan.line()) {
            assertThat(situation.placements()).contains(placement);
            situation = situation.after(placement);
        }
    }

    @Test
    void knowsNoBrickBeyondThePreviews() {
        Bot bot = new Bot(Objective.SCORE.weights(), 1);
        assertThat(bot.plan(situation(Mode.ENDLESS, "-", "SZOJLTIIII"), 5000))
                .isEqualTo(bot.plan(situation(Mode.ENDLESS, "-", "SZOJLTOOOO"), 5000));
    }

    @Test
    void playsForTheGoalOfEachMode() {
        TetrisGame sprint = played(Setup.of(Mode.SPRINT, 1), 110);
        TetrisGame dig = played(Setup.of(Mode.DIG, 1), 130);
        TetrisGame marathon = played(Setup.of(Mode.MARATHON, 1).withLevel(15), 420);
        assertThat(List.of(sprint, dig, marathon))
                .allMatch(game -> game.getTally().isGoalReached());
        assertThat(played(Setup.of(Mode.VERSUS, 1), 200).getTally().attack()).isGreaterThan(120);
    }

    @Test
    void survivesClassicWithOneKeyInTwoSteps() {
        TetrisGame game = played(Setup.classic(1).withLevel(6), 600);
        assertThat(game.getTally().lines()).isGreaterThan(220);
        int[] stepsSinceKey = {2};
        game.getLog().forEachRun((code, count) -> {
            if (code == TetrisGame.TICK) {
                stepsSinceKey[0] += count;
            } else if (code != TetrisGame.DOWN) {
                assertThat(count).isOne();
                assertThat(stepsSinceKey[0]).isGreaterThanOrEqualTo(2);
                stepsSinceKey[0] = 0;
            }
        });
    }

    @Test
    void takesWhatIsLeftWhenTheBrickHasFallenPastItsWay() {
        TetrisGame game = Games.play(Setup.classic(1).withLevel(10), "-", "O", "");
        BotController controller =
                BotController.of(situation -> new Placement(Shape.O, Facing.NORTH, 0, 9, Spin.NONE), 2);
        while (game.getTally().bricks() == 0) {
            controller.step(game);
        }
        assertThat(game.getWell().height()).isEqualTo(2);
    }

    @Test
    void theGameWaitsForAPlannerThatHasNotAnswered() {
        TetrisGame game = new TetrisGame(Setup.classic(1));
        CompletableFuture<Placement> answer = new CompletableFuture<>();
        BotController controller = new BotController(situation -> answer, 0);
        controller.step(game);
        assertThat(game.getLog().size()).isZero();
        answer.complete(Situation.of(game).placements().get(0));
        controller.step(game);
        assertThat(game.getTally().bricks()).isOne();
    }

    @Test
    void theExampleOfTheManualPlaysAndIsShownWhole() throws IOException {
        TetrisGame game = new TetrisGame(Setup.of(Mode.SPRINT, 1));
        while (!game.isOver()) {
            new LowestBot().playBrick(game);
        }
        assertThat(game.getTally().isGoalReached()).isTrue();
        String source = Files.readString(Path.of("src/test/java/wellplayed/examples/LowestBot.java"));
        assertThat(Files.readString(Path.of("docs/writing-a-bot.md")))
                .contains(source.substring(source.indexOf("import ")));
    }

    /** Returns the value of a line of play, counted afresh and without a search. */
    private static int valueOf(Bot bot, Situation situation, List<Placement> line) {
        Evaluator evaluator = bot.evaluatorFor(situation);
        List<Shape> bricks = Bot.bricksOf(situation);
        Node node = Bot.rootOf(situation);
        for (int depth = 0; depth < line.size(); depth++) {
            Node child = new Node(new Bitboard());
            evaluator.play(node, PackedPlacement.of(line.get(depth)), child);
            child.reserve = line.get(depth).shape() == node.reserve ? bricks.get(depth) : node.reserve;
            node = child;
        }
        return node.reward + evaluator.evaluate(node);
    }

    @Test
    void inPracticeABrickThatWasLiftedOverTheStackHasItsPlacements() {
        for (RuleSet rules : RuleSet.ALL) {
            TetrisGame game = Games.play(Setup.of(rules, Mode.PRACTICE, 1), "...####.../".repeat(23), "TT", "");
            Situation situation = Situation.of(game);
            List<Placement> reachable = KeyFinder.reachable(rules, game.getWell(), BotController.placeOf(game));
            assertThat(situation.placements())
                    .allMatch(listed -> reachable.stream().anyMatch(listed::isSameAs))
                    .allMatch(listed ->
                            KeyFinder.plainKeysTo(rules, game.getWell(), listed).isPresent());
            assertThat(reachable)
                    .isNotEmpty()
                    .allMatch(place -> situation.placements().stream().anyMatch(place::isSameAs));
        }
    }

    @Test
    void fullRowsOfAGivenWellClearWithTheFirstBrick() {
        for (Mode mode : List.of(Mode.CLASSIC, Mode.ENDLESS, Mode.VERSUS)) {
            Setup setup = Setup.of(mode, 1).withWell(Collections.nCopies(7, "GGGGGGGGGG"));
            assertThat(played(setup, 1).getTally().lines()).isEqualTo(7);
        }
    }
}
