package wellplayed.tools.bench;

import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import wellplayed.store.DataFolder;
import wellplayed.store.Database;
import wellplayed.tools.Tools;

/** From starting the launcher to the first picture on the screen, and the memory of the program in play. */
public final class LaunchBench {
    private LaunchBench() {}

    static void run() throws Exception {
        Tools.onScreen(1920, 1080, List.of(), LaunchBench.class);
    }

    public static void main(String[] args) throws Exception {
        Robot robot = new Robot();
        Samples firstPaint = new Samples();
        for (int run = 0; run < 10; run++) {
            long start = System.nanoTime();
            Process game = launch(robot);
            firstPaint.addSince(start);
            game.destroy();
            game.waitFor();
            robot.delay(300);
        }
        firstPaint.print("launch to first paint", "ms");

        Process game = launch(robot);
        robot.mouseMove(700, 320); // The first tile. Without a window manager, it also takes a click to give the focus.
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        robot.delay(500);
        int[] keys = {
            KeyEvent.VK_LEFT, KeyEvent.VK_X, KeyEvent.VK_RIGHT, KeyEvent.VK_RIGHT, KeyEvent.VK_LEFT, KeyEvent.VK_SPACE
        };
        for (int press = 0; press < 300; press++) {
            int key = press % 30 == 0 ? KeyEvent.VK_N : keys[press % keys.length];
            robot.keyPress(key);
            robot.keyRelease(key);
            robot.delay(100);
        }
        Samples.say(
                "resident after 30 s of play, %d games recorded: %.0f MB (peak %.0f)",
                gamesRecorded(), Samples.megabytes(game.pid(), "VmRSS"), Samples.megabytes(game.pid(), "VmHWM"));
        game.destroy();
        game.waitFor();
        System.exit(0);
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
    private static Process launch(Robot robot) throws IOException {
        Process game = new ProcessBuilder("./wellplayed").inheritIO().start();
        Rectangle strip = new Rectangle(700, 200, 1, 700);
        long giveUp = System.nanoTime() + 20_000_000_000L;
        while (game.isAlive()
                && IntStream.of(robot.createScreenCapture(strip).getRGB(0, 0, 1, 700, null, 0, 1))
                                .distinct()
                                .count()
                        < 3) {
            if (System.nanoTime() > giveUp) {
                game.destroy();
                throw new IOException("No window was painted");
            }
            robot.delay(10);
        }
        return game;
    }
}
