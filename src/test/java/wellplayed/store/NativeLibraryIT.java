package wellplayed.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.ui.FlatNativeLinuxLibrary;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteConfig;
import wellplayed.tetris.ui.pad.SdlProbe;

/** Loads the built jar's native libraries in child programs, and sees where they come from. */
@EnabledOnOs(OS.LINUX)
class NativeLibraryIT {
    @TempDir
    Path root;

    private Path current;
    private Path home;
    private Path temporary;

    @BeforeEach
    void makeFolders() throws IOException {
        root = root.toRealPath();
        current = Files.createDirectory(root.resolve("current"));
        home = Files.createDirectory(root.resolve("home"));
        temporary = Files.createDirectory(root.resolve("temporary"));
    }

    @Test
    void withoutAUsableTemporaryFolderAllLoadFromTheCache() throws Exception {
        spoil(temporary);
        assertThat(loadedBy(start())).hasSize(3).allMatch(file -> file.startsWith(home.resolve("cache")));
        assertThat(current).isEmptyDirectory();
    }

    /** FlatLaf's library needs GTK. Where that is missing, FlatLaf logs the file that it has tried. */
    @Test
    void flatLafTakesItsLibraryFromTheCache() throws Exception {
        assertThat(outputOf(start("-Dwith.flatlaf=true")))
                .filteredOn(line -> line.contains("libflatlaf"))
                .isNotEmpty()
                .allMatch(line -> line.contains(home.resolve("cache").toString()));
    }

    @Test
    void programsThatStartTogetherAndDieShareOneCopy() throws Exception {
        List<Process> programs = List.of(start(), start(), start());
        List<List<Path>> loaded = new ArrayList<>();
        for (Process program : programs) {
            loaded.add(loadedBy(program));
        }
        assertThat(loaded).containsOnly(loaded.get(0));
        try (Stream<Path> files = Files.walk(root)) {
            assertThat(files.filter(file -> Files.isRegularFile(file) && !file.endsWith("lock")))
                    .hasSize(3)
                    .containsExactlyInAnyOrderElementsOf(loaded.get(0));
        }
    }

    @Test
    void theUsersOwnPropertiesWin() throws Exception {
        Path own = Files.createDirectory(root.resolve("own"));
        Process program = start("-Dorg.sqlite.tmpdir=" + own, "-Dorg.lwjgl.system.SharedLibraryExtractPath=" + own);
        assertThat(loadedBy(program)).filteredOn(file -> file.startsWith(own)).hasSize(3);
    }

    @Test
    void withoutAUsableCacheTheTemporaryFolderServes() throws Exception {
        spoil(home);
        assertThat(loadedBy(start())).hasSize(3).allMatch(file -> file.startsWith(temporary));
    }

    @Test
    void withNeitherThereAreNoGamepadsAndTheCurrentFolderStaysEmpty() throws Exception {
        spoil(home);
        spoil(temporary);
        assertThat(loadedBy(start("-Dgamepads.only=true"))).isEmpty();
        assertThat(current).isEmptyDirectory();
    }

    /** Puts a file in a folder's place. Unlike a lack of permission, that stops the superuser too. */
    private static void spoil(Path folder) throws IOException {
        Files.delete(folder);
        Files.createFile(folder);
    }

    private Process start(String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                Path.of("target/wellplayed.jar").toAbsolutePath()
                        + File.pathSeparator
                        + Path.of("target/test-classes").toAbsolutePath()));
        command.addAll(List.of(options));
        command.add(Child.class.getName());
        ProcessBuilder builder = new ProcessBuilder(command).directory(current.toFile());
        builder.environment().put("WELLPLAYED_HOME", home.toString());
        return builder.redirectErrorStream(true).start();
    }

    private static List<String> outputOf(Process program) throws InterruptedException {
        List<String> output = program.inputReader().lines().toList();
        assertThat(program.waitFor()).as("%s", output).isZero();
        return output;
    }

    /** Returns the files in this test's folders that the program has in its memory as code. */
    private List<Path> loadedBy(Process program) throws InterruptedException {
        return outputOf(program).stream()
                .filter(line -> line.contains(" r-xp ") && line.contains(root + "/"))
                .map(line -> Path.of(line.substring(line.indexOf('/'))))
                .distinct()
                .sorted()
                .toList();
    }

    /** Loads the libraries, prints which files are in its memory, and ends as if killed, with no tidying up. */
    static final class Child {
        private Child() {}

        public static void main(String[] args) throws Exception {
            if (Boolean.getBoolean("with.flatlaf")) {
                NativeLibrary.FLATLAF.unpack();
                FlatNativeLinuxLibrary.isLoaded();
            }
            if (!Boolean.getBoolean("gamepads.only")) {
                NativeLibrary.SQLITE.unpack();
                new SQLiteConfig().createConnection("jdbc:sqlite::memory:").close();
            }
            SdlProbe.start();
            Files.readAllLines(Path.of("/proc/self/maps")).forEach(System.out::println);
            Runtime.getRuntime().halt(0);
        }
    }
}
