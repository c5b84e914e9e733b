package wellplayed.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Outside bots that are shell scripts. They note their processes, so that a test can see that all have ended. */
public final class ShellBots {
    public static final String GREETING = "echo '{\"type\":\"info\",\"name\":\"Mock\"}'; echo '{\"type\":\"ready\"}'; ";

    /** Starts a child that keeps the bot's output open, and whose parent exits at once. */
    public static final String ORPHAN = "(sleep 600 & echo $! >>\"$pids\"); ";

    private final Path folder;

    public ShellBots(Path folder) {
        assumeTrue(Files.exists(Path.of("/proc/self/stat")), "Skipped: these bots need Linux");
        this.folder = folder;
    }

    /** Writes a bot, and returns its command. The script starts in the folder that was given. */
    public String command(String script) throws IOException {
        Path file = Files.createTempFile(Files.createDirectories(folder), "a bot", ".sh");
        Files.writeString(file, "cd '" + folder + "'; pids=$PWD/pids; echo $$ >>\"$pids\"\n" + script);
        return "/bin/sh '" + file + "'";
    }

    /** Waits until the bots have made a file. */
    public void awaitFile(String name) throws InterruptedException {
        for (long end = deadline(); !Files.exists(folder.resolve(name)) && System.nanoTime() < end; ) {
            Thread.sleep(10);
        }
        assertThat(folder.resolve(name)).exists();
    }

    public void assertAllEnd() throws IOException, InterruptedException {
        List<String> pids = Files.readAllLines(folder.resolve("pids"));
        for (long end = deadline(); pids.stream().anyMatch(ShellBots::runs) && System.nanoTime() < end; ) {
            Thread.sleep(10);
        }
        assertThat(pids).isNotEmpty().noneMatch(ShellBots::runs);
    }

    private static long deadline() {
        return System.nanoTime() + TimeUnit.SECONDS.toNanos(20);
    }

    /** Java counts a killed process as alive until it is reaped, which in a container may never happen to an orphan. */
    private static boolean runs(String pid) {
        try {
            return !Files.readString(Path.of("/proc", pid, "stat")).contains(") Z ");
        } catch (IOException gone) {
            return false;
        }
    }
}
