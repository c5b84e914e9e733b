package wellplayed.tools.bench;

import java.awt.AWTException;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Supplier;
import wellplayed.testing.Stacker;
import wellplayed.testing.User;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;

/** How a real window keeps time, rests and holds its memory. */
public final class FeelBench {
    private final User user = new User();
    private TetrisDisplay display;

    private FeelBench() throws AWTException {}

    public static void main(String[] args) throws Exception {
        FeelBench bench = new FeelBench();
        bench.display = bench.user.open(TetrisWindow::new).getDisplay();
        switch (args[0]) {
            case "clock" -> bench.clock();
            case "idle" -> bench.idle();
            default -> bench.memory();
        }
        System.exit(0);
    }

    private void clock() {
        Thread busy = new Thread(() -> {
            while (true) {
                Thread.onSpinWait();
            }
        });
        busy.start();
        user.shortcut(KeyEvent.VK_P); // Practice, which no full well ends.
        user.click("Gravity");
        user.waitUntil("the game runs", () -> display.getGame().getTally().steps() > 0);
        Supplier<long[]> reading = () ->
                new long[] {System.nanoTime(), display.getGame().getTally().steps()};
        long[] start = user.ask(reading);
        user.idle(60_000);
        user.idle(60_000);
        long[] end = user.ask(reading);
        double seconds = (end[0] - start[0]) / 1e9;
        double played = (end[1] - start[1]) / 60.0;
        Samples.say("%.3f s of game in %.3f s: %.3f%% apart", played, seconds, Math.abs(played / seconds - 1) * 100);
    }

    private void idle() {
        printLoad("on the home screen");
        user.click("Classic");
        user.press(KeyEvent.VK_SPACE, KeyEvent.VK_P);
        printLoad("paused");
    }

    private void printLoad(String where) {
        user.idle(4000);
        Duration before = ProcessHandle.current().info().totalCpuDuration().orElseThrow();
        user.idle(10_000);
        Samples.say(
                "%s: %.1f%% of a core",
                where,
                ProcessHandle.current()
                                .info()
                                .totalCpuDuration()
                                .orElseThrow()
                                .minus(before)
                                .toMillis()
                        / 100.0);
    }

    /** An hour of game time in sprint after sprint, played without waiting and painted after every brick. */
    private void memory() throws IOException {
        user.click("Sprint");
        long steps = 0;
        for (int minute = 10; minute <= 60; minute += 10) {
            while (steps < minute * 3600L) {
                user.waitUntil("a game is in hand", () -> !display.getGame().isOver());
                while (!user.ask(() -> Stacker.play(display.getGame(), 1, 6).isOver())) {
                    user.ask(() -> {
                        display.paintImmediately(display.getVisibleRect());
                        return true;
                    });
                }
                steps += display.getGame().getTally().steps();
                user.press(KeyEvent.VK_R);
            }
            System.gc();
            Samples.say(
                    "after %d minutes: heap %.1f MB, resident %.0f MB, %d threads",
                    minute,
                    (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1048576.0,
                    Samples.megabytes(ProcessHandle.current().pid(), "VmRSS"),
                    Thread.activeCount());
        }
    }
}
