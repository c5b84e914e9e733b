package wellplayed.tools.bench;

import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Set;
import wellplayed.store.DataFolder;
import wellplayed.store.Database;
import wellplayed.tools.Tools;

/** From starting the launcher to the first picture on the screen, and the memory of the program in play. */
public final class LaunchBench {
    private LaunchBench() {}

    static void run() throws Exception {
        Tools.onWatchedScreen(LaunchBench.class);
    }

    public static void main(String[] args) throws Exception {
        Robot robot = new Robot();
        robot.mouseMove(0, 0); // The pointer is drawn among the pixels, so it must keep out of the way.
        Framebuffer screen = Framebuffer.open();
        Samples firstPaint = new Samples();
        for (int run = 0; run < 10; run++) {
            long start = System.nanoTime();
            Process game = launch(screen);
            firstPaint.addSince(start);
            game.destroy();
            game.waitFor();
            Framebuffer.await("the window has gone", () -> coloursInTheMiddle(screen) == 1);
            robot.delay(300);
        }
        firstPaint.print("launch to first paint", "ms");

        Process game = launch(screen);
        startClassic(robot, screen);
        int[] keys = {
            KeyEvent.VK_LEFT, KeyEvent.VK_X, KeyEvent.VK_RIGHT, KeyEvent.VK_RIGHT, KeyEvent.VK_LEFT, KeyEvent.VK_SPACE
        };
        for (int press = 0; press < 300; press++) {
            int key = press % 30 == 0 ? KeyEvent.VK_N : keys[press % keys.length];
            robot.keyPress(key);
            robot.keyRelease(key);
            robot.delay(100);
        }
        int games = gamesRecorded();
        Samples.say(
                "resident after 30 s of play, %d games recorded: %.0f MB (peak %.0f)",
                games, Samples.megabytes(game.pid(), "VmRSS"), Samples.megabytes(game.pid(), "VmHWM"));
        game.destroy();
        game.waitFor();
        System.exit(games > 0 ? 0 : 1); // With no game recorded, the keys did not reach one.
    }

    /** Without a window manager, it takes a click to give the focus. The window's left edge has no control on it. */
    static void startClassic(Robot robot, Framebuffer screen) {
        int middle = screen.height() / 2;
        int edge = 0;
        while (screen.rgb(edge, middle) == 0) {
            edge++;
        }
        robot.mouseMove(edge + 1, middle);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        robot.delay(500);
        robot.keyPress(KeyEvent.VK_ENTER);
        robot.keyRelease(KeyEvent.VK_ENTER);
        robot.delay(500);
    }

    private static int gamesRecorded() throws SQLException {
        try (Connection database =
                DriverManager.getConnection("jdbc:sqlite:" + DataFolder.locate().resolve(Database.FILE_NAME))) {
            return database.createStatement()
                    .executeQuery("SELECT count(*) FROM games")
                    .getInt(1);
        }
    }

    /** Starts the program, and returns when the middle of the screen shows more than a window's plain background. */
    static Process launch(Framebuffer screen) throws IOException, InterruptedException {
        Process game = new ProcessBuilder("./wellplayed").inheritIO().start();
        long giveUp = System.nanoTime() + 20_000_000_000L;
        while (coloursInTheMiddle(screen) < 3) {
            if (!game.isAlive() || System.nanoTime() > giveUp) {
                game.destroy();
                throw new IOException("No window was painted");
            }
            Thread.sleep(5);
        }
        return game;
    }

    /** Counts the colours on a lattice of points that even the smallest window covers, whatever it shows. */
    static int coloursInTheMiddle(Framebuffer screen) {
        Set<Integer> colours = new HashSet<>();
        for (int y = -240; y <= 240; y += 13) {
            for (int x = -300; x <= 300; x += 13) {
                colours.add(screen.rgb(screen.width() / 2 + x, screen.height() / 2 + y));
            }
        }
        return colours.size();
    }
}
