package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.json.Json;
import wellplayed.testing.VirtualScreen;
import wellplayed.testing.WindowTestRunner;
import wellplayed.tetris.format.SaveFile;
import wellplayed.warmup.ClassWarmup;

/** The built program, started as a user starts it. */
class LauncherIT {
    private static final String LAUNCHER =
            Path.of("wellplayed").toAbsolutePath().toString();

    @TempDir
    Path home;

    @BeforeEach
    void needsAShell() {
        assumeTrue(File.separatorChar == '/', "Skipped: the launcher is a shell script");
    }

    @Test
    void worksThroughALinkFromAnyFolderWithoutAwt() throws Exception {
        Path link = Files.createSymbolicLink(home.resolve("play"), Path.of(LAUNCHER));
        ProcessBuilder builder =
                new ProcessBuilder(link.toString(), "tetris", "run", "--moves", "drop", "--save", "a.wpgame", "--json");
        builder.environment().put("JDK_JAVA_OPTIONS", "-Xlog:class+load:file=classes.log");
        Process run = builder.directory(home.toFile()).start();
        assertThat(Json.parseObject(run.inputReader().readLine()).get("bricks").getAsInt())
                .isEqualTo(1);
        assertThat(run.waitFor()).isZero();
        assertThat(home.resolve("a.wpgame")).exists();
        assertThat(Files.readString(home.resolve("classes.log")).contains(" java.awt."))
                .isFalse();
    }

    @Test
    void theClassWarmupRunsWithoutAScreenAndLeavesNoTrace() throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                "-cp",
                "target/wellplayed.jar",
                ClassWarmup.class.getName());
        builder.environment().put("WELLPLAYED_HOME", home.toString());
        Process run = builder.redirectErrorStream(true).start();
        assertThat(run.getInputStream()).isEmpty();
        assertThat(run.waitFor()).isZero();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void saysThatJavaIsMissing() throws Exception {
        ProcessBuilder builder = new ProcessBuilder(LAUNCHER);
        builder.environment().put("JAVA_HOME", home.toString());
        Process run = builder.start();
        assertThat(run.errorReader().readLine()).contains("java is missing");
        assertThat(run.waitFor()).isEqualTo(1);
    }

    @Test
    void aTerminationSignalKeepsTheGame() throws Exception {
        WindowTestRunner.require("Xvfb");
        Path autosave = home.resolve("autosave.wpgame");
        try (VirtualScreen screen = new VirtualScreen(1280, 900)) {
            Process window = screen.command(home, List.of(LAUNCHER, "tetris", "--seed", "4"))
                    .start();
            try {
                for (int wait = 0; wait < 300 && !Files.exists(autosave); wait++) {
                    Thread.sleep(100);
                }
                long first = SaveFile.read(autosave).result().steps();
                Thread.sleep(500);
                window.destroy();
                window.waitFor();
                assertThat(SaveFile.read(autosave).play().getTally().steps()).isGreaterThan(first);
            } finally {
                window.destroyForcibly();
            }
        }
    }
}
