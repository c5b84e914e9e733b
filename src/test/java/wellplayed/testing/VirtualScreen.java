package wellplayed.testing;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An X server of our own, so that no test or benchmark ever types into a real desktop. */
public final class VirtualScreen implements AutoCloseable {
    /** The environment variable that gives a command the file with the screen's pixels, if they are shared. */
    public static final String PIXELS = "WELLPLAYED_TEST_PIXELS";

    /** The property that keeps SLF4J, which only the tests' libraries bring in, from warning that it has no logger. */
    public static final String SLF4J_VERBOSITY = "slf4j.internal.verbosity";

    private final Process server;
    private final String display;
    private final Optional<Path> pixelFolder;

    public VirtualScreen(int width, int height) throws IOException {
        this(width, height, Optional.empty());
    }

    private VirtualScreen(int width, int height, Optional<Path> pixelFolder) throws IOException {
        this.pixelFolder = pixelFolder;
        List<String> command = new ArrayList<>(List.of("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"));
        command.addAll(List.of("-screen", "0", width + "x" + height + "x24"));
        pixelFolder.ifPresent(folder -> command.addAll(List.of("-fbdir", folder.toString())));
        server = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + requireNonNull(server.inputReader().readLine(), "Xvfb did not start");
    }

    /** Starts a screen that keeps its pixels in a file. It is in memory, so drawing never waits for a disk. */
    public static VirtualScreen sharingPixels(int width, int height) throws IOException {
        return new VirtualScreen(
                width, height, Optional.of(Files.createTempDirectory(Path.of("/dev/shm"), "wellplayed")));
    }

    private Optional<Path> pixelFile() {
        return pixelFolder.map(folder -> folder.resolve("Xvfb_screen0"));
    }

    public static boolean isInstalled(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }

    /** Prepares a command that has this screen and this data folder. */
    public ProcessBuilder command(Path home, List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment()
                .putAll(Map.of(
                        "DISPLAY",
                        display,
                        "WELLPLAYED_HOME",
                        home.toString(),
                        "LC_ALL",
                        "C.UTF-8",
                        "MALLOC_ARENA_MAX",
                        "2"));
        builder.environment().remove("WAYLAND_DISPLAY");
        pixelFile().ifPresent(file -> builder.environment().put(PIXELS, file.toString()));
        return builder;
    }

    /** Prepares a child JVM with our class path and the launcher's options. */
    public ProcessBuilder java(Path home, List<String> options, Class<?> main, String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@config/jvm.options",
                "--enable-native-access=ALL-UNNAMED",
                "-D" + SLF4J_VERBOSITY + "=ERROR",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(options);
        command.add(main.getName());
        command.addAll(List.of(args));
        return command(home, command);
    }

    @Override
    public void close() {
        server.destroy();
        pixelFile().ifPresent(file -> file.toFile().delete());
        pixelFolder.ifPresent(folder -> folder.toFile().delete());
    }
}
