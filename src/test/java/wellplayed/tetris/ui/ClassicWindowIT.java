package wellplayed.tetris.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.testing.Typist;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.ui.board.Layout;
import wellplayed.text.Text;

class ClassicWindowIT {
    private TetrisDisplay display;

    private void start(User user) {
        display = user.open(TetrisWindow::new).getDisplay();
        user.press(KeyEvent.VK_ENTER);
        user.waitUntil("the game runs", () -> !display.isPaused() && display.isFocusOwner());
    }

    private TetrisGame game() {
        return display.getGame();
    }

    private TetrisBrick brick() {
        return game().getFallingBrick().orElseThrow();
    }

    private void lose(User user) {
        Typist.lose(user, display);
    }

    /** Clears some rows first, since a game without points gets no place. */
    private void scoreAndLose(User user) {
        user.ask(() -> Stacker.play(game(), 25, 0));
        lose(user);
        user.see("On the leaderboard as");
    }

    @WindowTest
    void keysAndButtonsSteerTheBrick(User user) {
        start(user);
        user.waitUntil("gravity pulls", () -> brick().getY() <= 17);
        user.press(KeyEvent.VK_LEFT, KeyEvent.VK_UP, KeyEvent.VK_X, KeyEvent.VK_Z, KeyEvent.VK_DOWN);
        user.waitUntil("it has moved and turned", () -> brick().getX() == 3 && brick().getFacing() == Facing.EAST);
        user.keyDown(KeyEvent.VK_RIGHT);
        user.waitUntil("it is at the wall", () -> !game().canMove(1, 0));
        user.keyUp(KeyEvent.VK_RIGHT);
        user.click("Hard drop");
        user.click("Faster");
        user.press(KeyEvent.VK_EQUALS, KeyEvent.VK_SPACE);
        user.waitUntil(
                "buttons and keys have acted",
                () -> game().getTally().bricks() == 2 && game().getTally().level() == 3);
        assertThat(user.ask(() -> game().getTally().keys())).isEqualTo(8);
        user.click("Help");
        user.press(KeyEvent.VK_ESCAPE);
        user.waitUntil("the pause has the keys", () -> user.focusOwner() instanceof JButton);
        user.click("Game");
        user.press(KeyEvent.VK_DOWN, KeyEvent.VK_DOWN, KeyEvent.VK_RIGHT);
        user.click("Hard (speed 6)");
        user.see("End this game?");
        user.click("Start the new game");
        user.waitUntil("a hard game runs", () -> game().getTally().level() == 6 && !display.isPaused());
    }

    @WindowTest
    void aPauseHidesTheWellAndStopsTheKeys(User user) {
        start(user);
        user.press(KeyEvent.VK_SPACE);
        user.keyDown(KeyEvent.VK_P);
        user.see("Paused");
        String state = user.ask(() -> Games.state(game()));
        user.idle(900); // Long enough for the system to repeat the key.
        user.keyUp(KeyEvent.VK_P);
        user.press(KeyEvent.VK_X);
        assertThat(user.ask(() -> Games.state(game()))).isEqualTo(state);
        BufferedImage picture = user.look();
        Rectangle well = Layout.of(display.getSize(), 20, 10).grid().square(4, 0);
        Point cell = SwingUtilities.convertPoint(
                display, well.x + well.width / 2, well.y + well.height / 2, display.getRootPane());
        assertThat(picture.getRGB(cell.x, cell.y)).isEqualTo(picture.getRGB(cell.x - 4 * well.width, cell.y));
        user.press(KeyEvent.VK_P);
        user.waitUntil("it goes on", () -> !display.isPaused());
    }

    @WindowTest
    void savesLoadsAndKeepsAGameThatIsGivenUp(User user) throws Exception {
        start(user);
        Path file = user.home().resolveSibling("my gäme.wpgame");
        user.press(KeyEvent.VK_LEFT, KeyEvent.VK_SPACE, KeyEvent.VK_SPACE);
        user.shortcut(KeyEvent.VK_S);
        user.chooseFile(file);
        user.see("Saved as");
        String saved = user.ask(() -> Games.state(game()));
        user.press(KeyEvent.VK_N);
        user.waitUntil("a new game runs", () -> game().getTally().bricks() == 0 && !display.isPaused());

        TetrisGame running = game();
        user.shortcut(KeyEvent.VK_O);
        user.chooseFile(Files.writeString(
                file.resolveSibling("cut.wpgame"), Files.readString(file).substring(0, 90)));
        user.see("it is cut short");
        assertThat(game()).isSameAs(running);
        user.press(KeyEvent.VK_ESCAPE);

        user.shortcut(KeyEvent.VK_O);
        user.chooseFile(file);
        user.see("Game loaded");
        assertThat(user.ask(() -> Games.state(game()))).isEqualTo(saved);
        try (Connection database =
                DriverManager.getConnection("jdbc:sqlite:" + user.home().resolve("wellplayed.db"))) {
            assertThat(database.createStatement()
                            .executeQuery("SELECT bricks FROM games WHERE ranked = 0")
                            .getInt(1))
                    .isEqualTo(2);
        }
    }

    @WindowTest
    void aFinishedGameGoesOnTheLeaderboardUnderAnyName(User user) {
        start(user);
        scoreAndLose(user);
        user.click("Change name…");
        user.paste("<html>x Ёж 李");
        user.press(KeyEvent.VK_ENTER);
        user.see("On the leaderboard as <html>x Ёж 李");
        user.click("Leaderboard");
        user.see("1 | <html>x Ёж 李 | " + Text.number(game().getScore()));
        JTable table = user.find(JTable.class, any -> true);
        assertThat(user.ask(() -> ((JComponent) table.prepareRenderer(table.getCellRenderer(0, 1), 0, 1))
                        .getClientProperty("html")))
                .isNull();
        user.press(KeyEvent.VK_ESCAPE, KeyEvent.VK_R);
        user.waitUntil("another game runs", () -> !game().isOver());
        scoreAndLose(user);
        user.click("Leaderboard");
        user.see("2 | <html>x Ёж 李");
        user.click("Clear…");
        user.click("Cancel");
        user.see("2 | <html>x");
        user.click("Clear…");
        user.click("Clear");
        user.find(JTable.class, board -> board.getRowCount() == 0);
    }

    @WindowTest
    void theNextStartOffersToGoOn(User user) {
        start(user);
        user.press(KeyEvent.VK_RIGHT, KeyEvent.VK_SPACE);
        user.quit();
        String left = Games.state(game());
        display = user.open(TetrisWindow::new).getDisplay();
        user.see("Go on with your last game?");
        assertThat(user.ask(() -> Games.state(game()))).isEqualTo(left);
        user.press(KeyEvent.VK_ENTER);
        scoreAndLose(user);
        user.see("A new best!");
    }

    @WindowTest
    void withoutADataFolderTheGamePlaysOnAndSaysSoOnce(User user) throws IOException {
        Files.writeString(user.home(), "a file where the folder should be");
        start(user);
        user.see("Cannot save");
        lose(user);
        assertThat(user.ask(user::texts))
                .filteredOn(text -> text.contains("Cannot save"))
                .hasSizeLessThan(2);
        user.click("Play again");
        user.waitUntil("another game runs", () -> !game().isOver());
    }

    @WindowTest
    void aDisplayWorksOnItsOwn(User user) {
        TetrisGame game = new TetrisGame(12, 6);
        user.open(() -> {
            JFrame frame = new JFrame();
            frame.add(new TetrisDisplay(game));
            frame.pack();
            return frame;
        });
        user.press(KeyEvent.VK_SPACE);
        user.waitUntil(
                "a brick has dropped",
                () -> game.getTally().bricks() == 1 && game.getTally().steps() > 0);
        user.press(KeyEvent.VK_N);
        user.waitUntil("a new game runs", () -> game.getTally().bricks() == 0);
    }
}
