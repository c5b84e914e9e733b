package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Cases;
import wellplayed.testing.Games;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.MoveGenerator;

class SearchCommandsTest {
    @TempDir
    Path home;

    @Test
    void perftPrintsItsCount() {
        assertThat(Cli.run(home, "tetris", "perft", "--queue", "iol", "--json")
                        .object()
                        .get("nodes")
                        .getAsLong())
                .isEqualTo(5266);
    }

    @Test
    void sharesMatchTheOutsideCases() throws IOException {
        for (String[] row : Cases.table("perfect-clear.tsv")) {
            String call = "tetris pc --json --well " + row[0] + " --height " + row[1] + " --pattern " + row[2];
            JsonObject share = Cli.run(home, (row[3].equals("yes") ? call : call + " --no-hold").split(" "))
                    .object();
            String[] expected = row[4].split("/");
            assertThat(share.get("solved").getAsLong() * Long.parseLong(expected[1]))
                    .as("%s, hold: %s", call, row[3])
                    .isEqualTo(share.get("queues").getAsLong() * Long.parseLong(expected[0]));
        }
    }

    @Test
    void aHeldBrickMayBePlayedLast() {
        String call = "tetris pc --json --height 2 --well ######..../######.... --pattern [LJ],[LJ]";
        assertThat(Cli.run(home, call.split(" ")).out()).isEqualTo("{\"solved\":2,\"queues\":4}\n");
        String withT = "tetris pc --json --height 2 --well ######..../######.... --queue TOO";
        assertThat(Cli.run(home, withT.split(" ")).object().get("fumen").getAsString())
                .startsWith("v115@");
        assertThat(Cli.run(home, (withT + " --no-hold").split(" ")).out()).isEqualTo("{\"fumen\":null}\n");
    }

    @Test
    void aSolutionIsDrawnWithoutTheFullRows() {
        String call = "tetris pc --well XXXXXXXX__/XXXXXXXXXX/XXXXXXXX__ --height 3 --queue O";
        assertThat(Cli.run(home, call.split(" ")).out()).startsWith("""
                1. O
                |GGGGGGGGoo|
                |GGGGGGGGoo|
                +----------+
                v115@""");
    }

    @Test
    void aBoardOfFullRowsIsAPerfectClearAlready() {
        String call = "tetris pc --json --well ##########/########## --height 2 ";
        assertThat(Cli.run(home, (call + "--queue S").split(" ")).out()).isEqualTo("{\"fumen\":\"v115@vhAAgH\"}\n");
        assertThat(Cli.run(home, (call + "--pattern *").split(" ")).out()).isEqualTo("{\"solved\":7,\"queues\":7}\n");
    }

    @Test
    void perftClearsAFullRowWithTheFirstBrickAsAGameDoes() {
        Well well = Notation.toWell("XXXXXXXX__/XXXXXXXXXX/XXXXXXXX__");
        MoveGenerator generator = new MoveGenerator(RuleSet.MODERN, 20, false);
        int expected = generator.list(well, Shape.O).stream()
                .mapToInt(first ->
                        generator.list(first.appliedTo(well.copy()), Shape.I).size())
                .sum();
        Cli perft = Cli.run(home, "tetris", "perft", "--json", "--queue", "OI", "--well", well.toString());
        assertThat(perft.object().get("nodes").getAsInt()).isEqualTo(expected);
    }

    @Test
    void aHopelessQueueOnSixRowsIsAnsweredInASmallHeap() throws Exception {
        Path answer = home.resolve("answer.txt");
        Process search = Child.of(home, "tetris pc --height 6 --queue SZSZOSZSZOSZSZTO")
                .redirectOutput(answer.toFile())
                .start();
        assertThat(Child.finish(search)).isEqualTo(new Cli(0, "", ""));
        assertThat(answer).content().startsWith("This queue has no perfect clear of 6 rows.");
    }

    @Test
    void aSolutionCanBePlayedByKeysAndEmptiesTheWell() {
        String queue = "IOLJSZTIOLJ";
        List<FumenPage> pages = Fumen.decode(Cli.run(home, "tetris", "pc", "--queue", queue, "--json")
                .object()
                .get("fumen")
                .getAsString());
        TetrisGame game = Games.play(Setup.of(Mode.ENDLESS, 1), "-", queue, "");

        for (FumenPage page : pages) {
            FumenPage.Brick brick = page.brick().orElseThrow();
            BotController.place(
                    game,
                    Situation.of(game).placements().stream()
                            .filter(place -> place.cells().equals(brick.cells()))
                            .findFirst()
                            .orElseThrow());
        }
        assertThat(List.of(game.getTally().lines(), game.getWell().height())).containsExactly(4, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            pc --pattern *p7,*p7       | too large
            pc --pattern [SS]p2        | each piece only once
            pc --pattern T,,I          | not a part of a pattern
            pc --pattern Q             | 'Q' is not a piece
            pc --queue I --height 7    | must be 1 to 6
            pc --queue I --pattern I   | one of --queue and --pattern
            perft --queue IIIIIIIIIIII | 1 to 11 pieces
            perft --queue I --threads 0 | --threads must be
            """)
    void aWrongCallNamesItsCause(String options, String cause) {
        Cli.run(home, ("tetris " + options).split(" ")).assertRefused(2, cause);
    }
}
