package wellplayed.tools;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;
import wellplayed.testing.VirtualScreen;
import wellplayed.tools.bench.Benchmarks;
import wellplayed.tools.fuzz.Fuzz;
import wellplayed.tools.tune.Tuner;
import wellplayed.tools.tune.WeightsMatch;

/** The project's tools, which {@code scripts/tool} runs. */
@Command(
        name = "scripts/tool",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        subcommands = {Benchmarks.class, Pictures.class, Tuner.class, WeightsMatch.class, Fuzz.class, Soak.class})
public final class Tools implements Runnable {
    public static void main(String[] args) {
        System.setProperty(VirtualScreen.SLF4J_VERBOSITY, "ERROR");
        System.exit(new CommandLine(new Tools())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public void run() {
        CommandLine.usage(this, System.out);
    }

    /** Runs a class's main in a child JVM, on a screen and a data folder of its own. */
    public static void onScreen(int width, int height, List<String> options, Class<?> main, String... args)
            throws Exception {
        runOn(new VirtualScreen(width, height), options, main, args);
    }

    /** Does the same on a 1920 x 1080 screen whose pixels the child can read without asking the X server. */
    public static void onWatchedScreen(Class<?> main, String... args) throws Exception {
        runOn(VirtualScreen.sharingPixels(1920, 1080), List.of(), main, args);
    }

    static void runOn(VirtualScreen screen, List<String> options, Class<?> main, String... args) throws Exception {
        try (screen) {
            int code = screen.java(scratch().resolve("data"), options, main, args)
                    .inheritIO()
                    .start()
                    .waitFor();
            if (code != 0) {
                throw new IllegalStateException(main.getSimpleName() + " ended with " + code);
            }
        }
    }

    /** Returns the options that give a child JVM the jar and the class archive that the launcher uses. */
    public static List<String> asLaunched() throws Exception {
        new ProcessBuilder("./wellplayed", "--version").start().waitFor();
        String jar = Path.of("target", "wellplayed.jar").toAbsolutePath().toString();
        return List.of(
                "-XX:SharedArchiveFile=target/wellplayed.jsa",
                "-cp",
                jar + File.pathSeparator + System.getProperty("java.class.path"));
    }

    /** Returns a new empty folder under {@code target}. */
    public static Path scratch() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(Path.of("target", "scratch")), "")
                .toAbsolutePath();
    }
}
