package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.testing.ShellBots;

class InterruptIT {
    @TempDir
    Path home;

    /** Java treats Ctrl-C like this signal. Ctrl-C itself is ignored by a build that runs in the background. */
    @Test
    void aSignalEndsEveryProcessOfTheBotsAndBlamesNeither() throws Exception {
        ShellBots bots = new ShellBots(home);
        String bot = bots.command("trap '' INT TERM; " + ShellBots.ORPHAN + "touch started; exec sleep 600");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process match = new ProcessBuilder(java, "-cp", classPath, Main.class.getName(), "tetris", "match", bot, bot)
                .redirectErrorStream(true)
                .start();
        try {
            bots.awaitFile("started");
        } finally {
            match.toHandle().destroy();
        }
        assertThat(match.inputReader().lines()).noneMatch(line -> line.contains("wellplayed"));
        assertThat(match.waitFor()).isNotZero();
        bots.assertAllEnd();
    }
}
