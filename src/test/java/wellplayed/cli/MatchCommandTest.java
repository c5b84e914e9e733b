package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wellplayed.testing.ShellBots.GREETING;
import static wellplayed.testing.ShellBots.ORPHAN;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wellplayed.testing.ShellBots;

/** Matches against outside bots that go wrong. */
class MatchCommandTest {
    @TempDir
    Path home;

    private ShellBots bots;

    @BeforeEach
    void prepare() {
        bots = new ShellBots(home);
    }

    private Cli against(String script, String... options) throws Exception {
        Stream<String> call = Stream.of("tetris", "match", "builtin", bots.command(script), "--think", "1");
        Cli run = Cli.run(home, Stream.concat(call, Stream.of(options)).toArray(String[]::new));
        bots.assertAllEnd();
        return run;
    }

    static Stream<String[]> faultsInAGame() {
        String floating = "{\"location\":{\"type\":\"T\",\"orientation\":\"north\",\"x\":4,\"y\":9},\"spin\":\"none\"}";
        return Stream.of(
                new String[] {ORPHAN + "exit 3", "exited with code 3"},
                new String[] {ORPHAN + "sleep 600", "hangs"},
                new String[] {"exec >&-; sleep 600", "closed its output"},
                new String[] {"yes '{\"type\":\"noise\"}'", "floods"},
                new String[] {"yes x | tr -d '\\n'", "floods"},
                new String[] {"echo 'depth 7'; sleep 600", "not a protocol message: depth 7"},
                new String[] {"echo '{\"type\":\"suggestion\",\"moves\":[7]}'; sleep 600", "not a move"},
                new String[] {
                    "echo '{\"type\":\"suggestion\",\"moves\":[" + floating + "]}'; sleep 600", "impossible move"
                });
    }

    @ParameterizedTest
    @MethodSource("faultsInAGame")
    void aFaultInAGameForfeitsIt(String script, String cause) throws Exception {
        Cli run = against(GREETING + script, "--games", "1", "--json");
        assertThat(run.object().get("wins").toString()).isEqualTo("[1,0]");
        assertThat(run.object().getAsJsonArray("interval").get(0).getAsDouble()).isCloseTo(0.2065, within(0.0001));
        assertThat(run.err()).contains("Mock forfeits", cause).hasLineCount(1);
    }

    static Stream<String[]> faultsAtTheStart() {
        return Stream.of(
                new String[] {ORPHAN + "exit 3", "exited with code 3"},
                new String[] {"echo 'Welcome to Mock 1.0'; sleep 600", "not a protocol message: Welcome to Mock 1.0"},
                new String[] {"yes Welcome", "not a protocol message: Welcome"},
                new String[] {"printf 'a\\033[2Jb\\r\\n'; sleep 600", "message: a\\u001B[2Jb"},
                new String[] {"echo '{\"kind\":\"info\"}'; sleep 600", "): {\"kind\":\"info\"}"},
                new String[] {"echo '{\"type\":\"error\",\"reason\":\"unsupported_rules\"}'; cat", "unsupported_rules"
                });
    }

    @ParameterizedTest
    @MethodSource("faultsAtTheStart")
    void aBotThatNeverGetsReadyGivesNoResult(String script, String cause) throws Exception {
        against(script).assertRefused(1, cause);
    }

    @Test
    void aCrashIsToldWithItsLastErrorLinesAndCountedInTheResult() throws Exception {
        Cli run = against(GREETING + "seq 100000 >&2; printf 'no\\033]0;weights\\007' >&2; exit 1", "--games", "2");
        assertThat(run.err()).contains("[Mock] 99990").doesNotContain("\u001B");
        assertThat(run.err().substring(run.err().indexOf("game 2: Mock forfeits")))
                .contains("game 2: Mock forfeits: it exited with code 1", "  100000", "  no\\u001B]0;weights\\u0007")
                .doesNotContain("99990", "\u001B");
        assertThat(run.out()).contains("Well Played 2, Mock 0", "includes 2 forfeits");
    }

    @Test
    void aBotThatHasPlayedAndThenFailsToGetReadyOnlyForfeits() throws Exception {
        Cli run = against("[ -f ran ] && exit 4; touch ran; " + GREETING + "exit 3", "--games", "2", "--json");
        assertThat(run.object().get("forfeits").toString()).containsSubsequence("code 3", "code 4");
    }

    @Test
    void aChildThatLeavesTheSessionIsEndedToo() throws Exception {
        String child =
                "setsid sh -c 'echo $$ >>pids; touch left; exec sleep 600' & until [ -f left ]; do sleep 0.01; done; ";
        against(child + "echo banner; cat >/dev/null").assertRefused(1, "banner");
    }

    @Test
    void anEmptyCommandAndAFileThatCannotRunAreNamed() {
        Cli.run(home, "tetris", "match", "builtin", " ").assertRefused(1, "command is empty");
        Cli.run(home, "tetris", "match", "builtin", home.toString()).assertRefused(1, "cannot start the bot");
    }

    @Test
    void gamesAreSavedInAFolderWhoseNameEndsInASlashAndTwinsAreToldApart() {
        Cli run = Cli.run(home, "tetris", "match", "beginner", "beginner", "--games", "1", "--save", home + "/games/");
        assertThat(run.out()).containsPattern("Beginner \\(first\\) \\d, Beginner \\(second\\) \\d");
        assertThat(home.resolve("games/game-1.wpgame")).exists();
    }
}
