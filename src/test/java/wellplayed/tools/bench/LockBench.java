package wellplayed.tools.bench;

import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import wellplayed.store.DataFolder;
import wellplayed.testing.Archives;
import wellplayed.testing.Games;
import wellplayed.testing.User;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;

/** How long a result and a quit take while another program holds the database, beside their times while none does. */
public final class LockBench {
    private static final int RUNS = 5;

    private LockBench() {}

    public static void main(String[] args) throws Exception {
        Path home = DataFolder.locate();
        Archives.fill(home, 10);
        for (boolean locked : List.of(false, true)) {
            try (Connection lock = locked ? Archives.lock(home) : null) {
                timeQuitting().print("from Ctrl+Q to the end of the process, " + describe(lock), "ms");
            }
        }
        User user = new User();
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        for (boolean locked : List.of(false, true)) {
            try (Connection lock = locked ? Archives.lock(home) : null) {
                timeResults(user, display).print("from the top-out to the result, " + describe(lock), "ms");
            }
        }
        user.quit();
        try (GameStore store = new GameStore(home, System.err::println)) {
            store.recordWaitingGames("A");
            long finished = store.archive().history().all(Mode.CLASSIC).stream()
                    .filter(GameRecord::completed)
                    .count();
            Samples.say("%d of %d finished games are in the history", finished, 4 * RUNS);
            System.exit(finished == 4 * RUNS ? 0 : 1);
        }
    }

    private static String describe(Connection lock) {
        return lock == null ? "database free" : "database locked";
    }

    /** Starts the real program, tops out, and quits at once, while the game is still on its way to the database. */
    private static Samples timeQuitting() throws Exception {
        Robot robot = new Robot();
        Framebuffer screen = Framebuffer.open();
        Samples samples = new Samples();
        for (int run = 0; run < RUNS; run++) {
            robot.mouseMove(0, 0);
            Process game = LaunchBench.launch(screen);
            LaunchBench.startClassic(robot, screen);
            for (int drop = 0; drop < 20; drop++) {
                tap(robot, KeyEvent.VK_SPACE);
                robot.delay(30);
            }
            long start = System.nanoTime();
            robot.keyPress(KeyEvent.VK_CONTROL);
            tap(robot, KeyEvent.VK_Q);
            robot.keyRelease(KeyEvent.VK_CONTROL);
            if (!game.waitFor(1, TimeUnit.MINUTES)) {
                game.destroyForcibly();
            }
            samples.addSince(start);
            Framebuffer.await("the window has gone", () -> LaunchBench.coloursInTheMiddle(screen) == 1);
        }
        return samples;
    }

    private static void tap(Robot robot, int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
    }

    private static Samples timeResults(User user, TetrisDisplay display) {
        Samples samples = new Samples();
        for (int run = 0; run < RUNS; run++) {
            TetrisGame before = user.ask(display::getGame);
            user.shortcut(KeyEvent.VK_N);
            user.waitUntil("a new game runs", () -> display.getGame() != before);
            user.ask(() -> Games.play(display.getGame(), "drop*99"));
            long start = System.nanoTime();
            user.see("Play again");
            samples.addSince(start);
        }
        return samples;
    }
}
