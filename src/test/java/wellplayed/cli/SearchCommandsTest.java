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
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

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
