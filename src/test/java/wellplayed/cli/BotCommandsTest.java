package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import wellplayed.examples.LowestBot;
import wellplayed.tetris.format.SaveFile;

class BotCommandsTest {
    private static final String GREETING =
            "echo '{\"type\":\"info\",\"name\":\"Mock\"}'; echo '{\"type\":\"ready\"}'; ";

    @TempDir
    Path home;

    private Cli tetris(String words) {
        return Cli.run(home, ("tetris " + words).split(" "));
    }

    @Test
    void gameIHasTheSeedNPlusI() throws IOException {
        Path file = home.resolve("last.wpgame");
        JsonObject means = tetris("bot --mode sprint --games 2 --seed 5 --nodes 1000 --json --save " + file)
                .object();
        assertThat(means.get("meanLines").getAsDouble()).isBetween(40.0, 43.0);
        assertThat(means.keySet()).contains("meanScore", "attackPerBrick");
        assertThat(SaveFile.read(file).play().getSetup().seed()).isEqualTo(6);
    }

    @Test
    void survivalDoesNotDependOnTheThreads() {
        String call = "bot --survival --rows 6 --games 300 --seed 1 --weights DT10 --json --threads ";
        JsonObject one = tetris(call + 1).object();
        assertThat(one.get("meanLines")).isEqualTo(tetris(call + 2).object().get("meanLines"));
        assertThat(one.get("standardError").getAsDouble())
                .isBetween(
                        0.03 * one.get("meanLines").getAsDouble(),
                        0.08 * one.get("meanLines").getAsDouble());
    }

    @ParameterizedTest
    @CsvSource({
        "bot --games 0, --games must be", "bot --bricks 0, --bricks must be", "bot --rows 8, belong to --survival",
        "bot --survival --mode dig, takes no", "bot --survival --rows 3, --rows must be",
                "bot --survival --weights x, one of ours",
        "match builtin builtin --think -1, --think must be", "tbp --threads 0, --threads must be"
    })
    void aWrongCallIsNamed(String call, String cause) {
        tetris(call).assertRefused(2, cause);
    }

    @Test
    void aProgramThatIsNotThereIsNamed() {
        tetris("match builtin " + home.resolve("absent")).assertRefused(1, "cannot start the bot");
    }

    @Test
    void theExamplePlaysWholeGamesOverTheProtocol() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String example = "\"%s\" -cp \"%s\" %s"
                .formatted(java, System.getProperty("java.class.path"), LowestBot.class.getName());
        JsonObject match = Cli.run(
                        home, "tetris", "match", example, "builtin", "--games", "2", "--think", "2", "--json")
                .object();
        assertThat(match.toString()).contains("[\"Lowest\",\"Well Played\"]", "\"forfeits\":[]");
        assertThat(match.get("meanBricks").getAsDouble()).isGreaterThan(15);
    }

    static Stream<String[]> faults() {
        String floating = "{\"location\":{\"type\":\"T\",\"orientation\":\"north\",\"x\":4,\"y\":9},\"spin\":\"none\"}";
        return Stream.of(
                new String[] {"exit 3", "exited with code 3"},
                new String[] {GREETING + "sleep 600", "hangs"},
                new String[] {GREETING + "yes '{\"type\":\"noise\"}'", "floods"},
                new String[] {GREETING + "yes x | tr -d '\\n'", "floods"},
                new String[] {"echo hello; sleep 600", "not a message"},
                new String[] {
                    "echo '{\"type\":\"error\",\"reason\":\"unsupported_rules\"}'; sleep 600", "unsupported_rules"
                },
                new String[] {GREETING + "echo '{\"type\":\"suggestion\",\"moves\":[7]}'; sleep 600", "not a move"},
                new String[] {
                    GREETING + "echo '{\"type\":\"suggestion\",\"moves\":[" + floating + "]}'; sleep 600",
                    "impossible move"
                });
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultyBotForfeitsAndItsProcessIsEnded(String script, String cause) throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/bin/sh")), "The faulty bots are shell scripts");
        Path pid = home.resolve("pid");
        Path bot = Files.writeString(home.resolve("a bot.sh"), "echo $$ > '" + pid + "'\n" + script);
        Cli run = Cli.run(
                home, "tetris", "match", "builtin", "/bin/sh '" + bot + "'", "--games", "1", "--think", "1", "--json");
        assertThat(run.object().get("wins").toString()).isEqualTo("[1,0]");
        assertThat(run.object().getAsJsonArray("interval").get(0).getAsDouble()).isCloseTo(0.2065, within(0.0001));
        assertThat(run.err()).contains("forfeits", cause).hasLineCount(1);
        Optional<ProcessHandle> left =
                ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()));
        assertThat(left.isEmpty()
                        || !left.get().onExit().get(10, TimeUnit.SECONDS).isAlive())
                .isTrue();
    }
}
