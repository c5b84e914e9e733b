package wellplayed.tetris.tbp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.json.Fields;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Randomizer;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.SeededRandom;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;

class TbpBotTest {
    private static final String START = """
            {"type":"start","hold":null,"queue":["I","O"],"combo":0,"back_to_back":false,"board":[%s]}""";

    private final List<String> complaints = new ArrayList<>();

    private List<JsonObject> answers(String... messages) throws IOException {
        StringWriter out = new StringWriter();
        TbpBot.builtIn(1).run(new StringReader(String.join("\r\n", messages)), new PrintWriter(out), complaints::add);
        return out.toString()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    private static Placement suggested(JsonObject suggestion) {
        return Messages.readMove(
                new Fields(suggestion.getAsJsonArray("moves").get(0).getAsJsonObject()));
    }

    @ParameterizedTest
    @CsvSource({
        "I,north,'3,5 4,5 5,5 6,5'", "I,east,'4,3 4,4 4,5 4,6'", "I,south,'2,5 3,5 4,5 5,5'",
                "I,west,'4,4 4,5 4,6 4,7'",
        "O,north,'4,5 5,5 4,6 5,6'", "O,east,'4,4 5,4 4,5 5,5'", "O,south,'3,4 4,4 3,5 4,5'",
                "O,west,'3,5 4,5 3,6 4,6'",
        "T,east,'4,4 4,5 5,5 4,6'"
    })
    void aLocationIsThePiecesCentreAsTheProtocolHasIt(String type, String orientation, String cells) {
        Fields move = Messages.parse(
                "{\"location\":{\"type\":\"%s\",\"orientation\":\"%s\",\"x\":4,\"y\":5},\"spin\":\"none\"}"
                        .formatted(type, orientation));
        Placement placement = Messages.readMove(move);
        assertThat(placement.cells().stream().map(cell -> cell.x() + "," + cell.y()))
                .containsExactly(cells.split(" "));
        assertThat(Messages.move(placement)).isEqualTo(move.json());
    }

    @Test
    void followsAGameAndSuggestsForEachPosition() throws IOException {
        String play = "{\"type\":\"play\",\"move\":"
                + Messages.move(new Placement(Shape.O, Facing.NORTH, 0, 0, Spin.NONE)) + "}";
        String suggest = "{\"type\":\"suggest\"}";
        List<JsonObject> answers = answers(
                "{\"type\":\"rules\",\"randomizer\":\"seven_bag\"}",
                "{\"type\":\"news\"}",
                START.formatted(""),
                suggest,
                play,
                suggest,
                "{\"type\":\"new_piece\",\"piece\":\"I\"}",
                suggest,
                "{\"type\":\"quit\"}",
                suggest);
        assertThat(answers)
                .extracting(answer -> answer.get("type").getAsString())
                .containsExactly("info", "ready", "suggestion", "suggestion", "suggestion");
        assertThat(answers.get(2).getAsJsonObject("move_info").keySet()).containsExactly("nodes", "nps", "depth");
        assertThat(suggested(answers.get(3)).shape()).isEqualTo(Shape.I);
        assertThat(suggested(answers.get(4)).shape()).isEqualTo(Shape.I);
        assertThat(complaints).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void withAnEmptyQueueTheHeldPieceIsSuggestedAndCanBePlayed(boolean builtIn) {
        TbpBot bot = builtIn
                ? TbpBot.builtIn(1)
                : new TbpBot(
                        "First",
                        TbpBot.MoveChooser.of(
                                situation -> situation.placements().get(0)));
        Fields suggest = new Fields(Messages.of("suggest"));
        bot.answer(Messages.parse("{\"type\":\"start\",\"hold\":\"T\",\"queue\":[],\"board\":[]}"));
        Placement held = suggested(bot.answer(suggest).orElseThrow());
        assertThat(held.shape()).isEqualTo(Shape.T);
        bot.answer(new Fields(Messages.of("play", "move", Messages.move(held))));
        assertThat(bot.answer(suggest).orElseThrow().getAsJsonArray("moves")).isEmpty();
        bot.answer(new Fields(Messages.of("new_piece", "piece", Shape.S)));
        Placement next = suggested(bot.answer(suggest).orElseThrow());
        assertThat(next.shape()).isEqualTo(Shape.S);
        assertThat(next.cells()).doesNotContainAnyElementsOf(held.cells());
    }

    @Test
    void anAnswerThatCannotBeWrittenIsAFailure() {
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        assertThatIOException()
                .isThrownBy(() -> TbpBot.builtIn(1).run(new StringReader(""), closed, complaints::add))
                .withMessageContaining("cannot be written");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"type\":\"seven_bag\",\"bag_state\":[\"T\"]}",
                "{\"type\":\"general_bag\",\"current_bag\":{\"T\":2},\"filled_bag\":{\"T\":2,\"I\":1}}"
            })
    void searchesTheBrickThatTheBagMustDealNext(String randomizer) throws IOException {
        String start = START.formatted("").replace("\"hold\"", "\"randomizer\":" + randomizer + ",\"hold\"");
        assertThat(Stream.of(START.formatted(""), start).map(this::depth)).containsExactly(1, 2);
    }

    private int depth(String start) {
        TbpBot bot = TbpBot.builtIn(1);
        bot.answer(Messages.parse(start));
        return new Fields(bot.answer(new Fields(Messages.of("suggest"))).orElseThrow())
                .object("move_info")
                .count("depth");
    }

    @Test
    void aWrongMessageIsNamedAndSkipped() throws IOException {
        assertThat(answers(
                        "nonsense",
                        START.formatted("[1]"),
                        "{\"type\":\"new_piece\",\"piece\":\"T\"}",
                        "{\"type\":\"rules\"}"))
                .hasSize(2);
        assertThat(complaints).hasSize(3);
        assertThat(complaints.get(1)).contains("10 cells");
        assertThat(complaints.get(2)).contains("no game");
    }

    @Test
    void aStartMessageCarriesLeagueRulesAndTheChain() {
        Well well = Notation.toWell("SS......../GGGGGGGGG.");
        Situation league =
                Situation.fromProtocol(RuleSet.LEAGUE, well, List.of(Shape.T), Optional.empty(), new Streak(2, 7));
        Situation read = Messages.readStart(new Fields(Messages.start(league)));
        assertThat(read.rules()).isEqualTo(RuleSet.LEAGUE);
        assertThat(read.counters().streak()).isEqualTo(new Streak(2, 7));
        assertThat(read.well()).hasToString("SS......../GGGGGGGGG.");
        assertThat(Messages.start(Situation.of(new TetrisGame(Setup.of(Mode.VERSUS, 1))))
                        .keySet())
                .doesNotContain("rule_set", "chain");
    }

    @Test
    void rulesWithoutVersusAreReported() throws IOException {
        answers(START.formatted("").replace("{", "{\"rule_set\":\"classic\","));
        assertThat(complaints).singleElement().asString().contains("one of [modern, league]");
    }

    @Test
    void theBagThatIsToldHoldsTheBricksThatCome() {
        TetrisGame game = new TetrisGame(Setup.of(Mode.VERSUS, 3));
        SeededRandom dice = SeededRandom.forBricks(3);
        List<Shape> dealt = Stream.generate(() -> Randomizer.BAGS.deal(dice))
                .limit(6)
                .flatMap(List::stream)
                .toList();
        for (Strategy bot = Strategy.builtIn(500); game.getTally().bricks() < 25; bot.playBrick(game)) {
            int seen = game.getTally().bricks() + (game.getHeld().isPresent() ? 7 : 6);
            assertThat(new Fields(Messages.start(Situation.of(game)))
                            .object("randomizer")
                            .texts("bag_state"))
                    .containsExactlyInAnyOrderElementsOf(dealt.subList(seen, seen / 7 * 7 + 7).stream()
                            .map(Shape::name)
                            .toList());
        }
    }
}
