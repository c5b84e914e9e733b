package wellplayed.testing;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An X server of our own, so that no test or benchmark ever types into a real desktop. */
public final class VirtualScreen implements AutoCloseable {
    private final Process server;
    private final String display;

    public VirtualScreen(int width, int height) throws IOException {
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-screen",
                        "0",
                        width + "x" + height + "x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + requireNonNull(server.inputReader().readLine(), "Xvfb did not start");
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
        return builder;
    }

    /** Prepares a child JVM with our class path and the launcher's options. */
    public ProcessBuilder java(Path home, List<String> options, Class<?> main, String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@config/jvm.options",
                "--enable-native-access=ALL-UNNAMED",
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
    }
}
