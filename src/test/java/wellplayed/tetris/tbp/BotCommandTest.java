package wellplayed.tetris.tbp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotCommandTest {
    @Test
    void aBotInheritsThePlayersVariablesButNotTheLaunchers() {
        Map<String, String> environment = new HashMap<>(Map.of(
                "_JPACKAGE_LAUNCHER", "0",
                "WELLPLAYED_OWN_VARIABLES", "WP_ROOT WP_JAR",
                "WP_ROOT", "C:\\game\\",
                "WP_JAR", "C:\\game\\target\\wellplayed.jar",
                "MALLOC_ARENA_MAX", "8"));
        BotCommand.removeLauncherVariables(environment);
        assertThat(environment).containsOnlyKeys("MALLOC_ARENA_MAX");
    }

    @ParameterizedTest
    @CsvSource({
        "LD_LIBRARY_PATH, :/opt/wellplayed/lib/app, :/opt/wellplayed/lib/app,",
        "LD_LIBRARY_PATH, /own:/opt/wellplayed/lib/app, :/opt/wellplayed/lib/app, /own",
        "LD_LIBRARY_PATH, /own, :/opt/wellplayed/lib/app, /own",
        "DYLD_LIBRARY_PATH, :/Applications/W.app/Contents/app, :/Applications/W.app/Contents/app,",
        "Path, C:\\Windows;C:\\Program Files\\W\\app, ;C:\\Program Files\\W\\app, C:\\Windows",
        "CLASSPATH, a:/app, :/app, a:/app"
    })
    void thePackagesFolderLeavesTheLibraryPath(String name, String value, String ending, String rest) {
        Map<String, String> environment = new HashMap<>(Map.of(name, value));
        BotCommand.removeFromLibraryPath(environment, ending);
        assertThat(environment).isEqualTo(rest == null ? Map.of() : Map.of(name, rest));
    }

    /** These are the forms of Java 17 on Linux and macOS, of Java 25, and of Windows. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "error=2, No such file",
                "Exec failed, error: 2 (No such file) ",
                "CreateProcess error=2, No such file",
                "No such file"
            })
    void theReasonIsTheSystemsWordsAlone(String message) {
        assertThat(BotCommand.whyNotStarted(new IOException("Cannot run program", new IOException(message))))
                .isEqualTo("No such file");
    }

    @Test
    void onlyAProgramThatLinuxCanRunGetsASession(@TempDir Path bin) throws IOException {
        assumeTrue(File.separatorChar == '/', "Skipped: the search path is a Unix one");
        List<String> bot = List.of("bot", "--fast");
        String path = "/absent:" + bin;
        assertThat(Files.createFile(bin.resolve("bot")).toFile().setExecutable(true))
                .isTrue();
        assertThat(ProcessSessions.inOwnSession(bot, "Linux", path)).isEqualTo(bot);

        assertThat(Files.createFile(bin.resolve("setsid")).toFile().setExecutable(true))
                .isTrue();
        assertThat(ProcessSessions.inOwnSession(bot, "Linux", path)).containsExactly("setsid", "--", "bot", "--fast");
        assertThat(ProcessSessions.inOwnSession(bot, "Windows 11", path)).isEqualTo(bot);
        assertThat(ProcessSessions.inOwnSession(bot, "Mac OS X", path)).isEqualTo(bot);
        assertThat(ProcessSessions.inOwnSession(List.of("./bot"), "Linux", path))
                .containsExactly("./bot");
    }
}
