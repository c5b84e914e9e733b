package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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
        assertThat(run.getInputStream())
                .as("only what its one command prints")
                .hasContent("6 of 210 queues have a perfect clear: 2.86%.");
        assertThat(run.waitFor()).isZero();
        assertThat(home.toFile().list()).containsExactly("cache");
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
    void aChangeOfJdkRebuildsTheArchiveAndAUsualStartRunsJavaOnce() throws Exception {
        Path launcher = builtCheckout();
        Path first = jdk("first", "17.0.9");
        Path second = jdk("second", "25");
        assertThat(callsOfJava(launcher, first)).containsExactly("version", "archive", "run");
        assertThat(callsOfJava(launcher, first)).containsExactly("run");
        assertThat(callsOfJava(launcher, second)).containsExactly("version", "archive", "run");
        assertThat(callsOfJava(launcher, second)).containsExactly("run");

        // An upgrade in place keeps the path, and its files may be older than the archive.
        Files.setLastModifiedTime(jdk("second", "25.0.1").resolve("bin/java"), FileTime.fromMillis(0));
        assertThat(callsOfJava(launcher, second)).containsExactly("version", "archive", "run");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_402", "9", "16.0.2"})
    void anOldJavaIsRefusedThoughTheJarIsBuilt(String version) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(builtCheckout().toString());
        builder.environment().put("JAVA_HOME", jdk("old", version).toString());
        Process run = builder.start();
        assertThat(run.errorReader().readLine()).contains("older than version 17");
        assertThat(run.waitFor()).isEqualTo(1);
    }

    @Test
    void anOutsideBotDoesNotInheritTheLaunchersLimitOnMemoryPools() throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                LAUNCHER, "tetris", "match", "builtin", "/bin/sh -c 'echo limit ${MALLOC_ARENA_MAX:-none}'");
        builder.environment().remove("MALLOC_ARENA_MAX");
        assertThat(builder.start().errorReader().lines()).anyMatch(line -> line.endsWith("limit none"));
    }

    /** Makes a checkout whose jar is up to date, and returns its launcher. */
    private Path builtCheckout() throws IOException {
        Path root = home.resolve("a checkout");
        Files.createDirectories(root.resolve("src/main"));
        Files.createFile(root.resolve("pom.xml"));
        Files.createFile(Files.createDirectories(root.resolve("target")).resolve("wellplayed.jar"));
        return Files.copy(Path.of(LAUNCHER), root.resolve("wellplayed"), StandardCopyOption.COPY_ATTRIBUTES);
    }

    /** Makes a JDK whose {@code java} only notes what it was asked to do. */
    private Path jdk(String name, String version) throws IOException {
        Path java = Files.createDirectories(home.resolve(name).resolve("bin")).resolve("java");
        Files.writeString(java, """
                #!/bin/sh
                case $* in
                    -version) echo version; echo 'openjdk version "%s"' >&2 ;;
                    *ArchiveClassesAtExit*) echo archive ;;
                    *) echo run ;;
                esac >>'%s'
                """.formatted(version, home.resolve("calls")));
        assertThat(java.toFile().setExecutable(true)).isTrue();
        return home.resolve(name);
    }

    private List<String> callsOfJava(Path launcher, Path jdk) throws Exception {
        Files.deleteIfExists(home.resolve("calls"));
        ProcessBuilder builder = new ProcessBuilder(launcher.toString());
        builder.environment().put("JAVA_HOME", jdk.toString());
        assertThat(builder.start().waitFor()).isZero();
        return Files.readAllLines(home.resolve("calls"));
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
