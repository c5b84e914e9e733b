package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.json.Json;
import wellplayed.testing.Drawings;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.FumenPage;

class TrainingCommandsTest {
    private static final String PCO = "#####....#/#####...##/#####..###/#####...##";

    @TempDir
    Path home;

    private Cli run(String call) {
        return Cli.run(home, ("tetris " + call).split(" "));
    }

    @Test
    void theFilesOfSolutionFinderAreRead() throws IOException {
        Path field = Files.writeString(home.resolve("field.txt"), "2\r\nXXXXXX____\r\nXXXXXX____\r\n");
        Path patterns =
                Files.writeString(home.resolve("patterns.txt"), "# two\r\n[LJ][LJ]\r\nOO\r\n", StandardCharsets.UTF_16);
        assertThat(run("pc --json --failed --field " + field + " --patterns " + patterns)
                        .out())
                .isEqualTo("{\"solved\":3,\"queues\":5,\"failed\":[\"LJ\",\"JL\"]}\n");
        Files.writeString(field, "2\nXXXX");
        run("pc --pattern I --field " + field).assertRefused(1, "field.txt: ");
    }

    @Test
    void solutionsComeWithTheirSharesAndAsAFumen() {
        JsonObject result =
                run("pc --json --solutions --pattern *p4 --well " + PCO).object();
        assertThat(result.get("solved").getAsInt()).isEqualTo(514);
        List<FumenPage> pages = Fumen.decode(result.get("fumen").getAsString());
        assertThat(pages).hasSameSizeAs(result.getAsJsonArray("solutions"));
        JsonObject first = result.getAsJsonArray("solutions").get(0).getAsJsonObject();
        assertThat(pages.get(0).comment()).contains("(" + first.get("queues") + " of 840 queues)");
        assertThat(Json.tree(pages.get(0).well())).isEqualTo(first.get("well"));
    }

    @Test
    void halfTurnsAndLeagueKicksSolveMoreQueues() {
        String call = "pc --json --pattern *p5 --well ####....##/####....##/####....##/####....## --no-hold";
        int plain = run(call).object().get("solved").getAsInt();
        assertThat(run(call + " --half-turns").object().get("solved").getAsInt())
                .isGreaterThan(plain);
        assertThat(run(call + " --rules league").object().get("solved").getAsInt())
                .isGreaterThan(plain);
    }

    @Test
    void coverGivesTheBuildRateOfAFumenOrAnOpener() {
        assertThat(run("cover --pattern [IO]! --no-hold --failed " + Drawings.fumen("OO......../OO......../IIII......"))
                        .out())
                .isEqualTo("1 of 2 queues can build it: 50.00%.\n1 queue fails:\nOI\n");
        int one = run("cover --json --opener tki").object().get("solved").getAsInt();
        assertThat(run("cover --json --opener tki --mirror")
                        .object()
                        .get("solved")
                        .getAsInt())
                .isGreaterThan(one);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cover                           | one of a fumen and --opener
            cover --opener nothing          | is not in the book, which has TKI
            cover --opener mko --second-bag | give its queues with --pattern
            cover v115@vhAAgH               | no coloured cells
            pc --queue I --solutions        | need --pattern
            pc --pattern I --well - --field f | only one of --well and --field
            """)
    void aWrongCallNamesItsCause(String call, String cause) {
        run(call).assertRefused(2, cause);
    }
}
