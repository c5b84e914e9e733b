package wellplayed.tetris.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JButton;
import wellplayed.settings.Settings;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;

class ResultIT {
    private static final int[] PLAY_KEYS = {
        KeyEvent.VK_SPACE, KeyEvent.VK_LEFT, KeyEvent.VK_UP, KeyEvent.VK_SPACE, KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN,
        KeyEvent.VK_X, KeyEvent.VK_Z, KeyEvent.VK_A, KeyEvent.VK_C, KeyEvent.VK_SHIFT, KeyEvent.VK_EQUALS
    };

    private TetrisDisplay display;

    /** Taps every play key through the end of the game in hand, and on until well after its result has appeared. */
    private void tapThroughTheEnd(User user, String button) {
        user.waitUntil("a game runs", () -> !display.getGame().isOver() && display.isFocusOwner());
        TetrisGame game = display.getGame();
        user.ask(() -> Games.play(Stacker.play(game, 12, 0), "drop*60"));
        while (!user.ask(user::texts).contains(button)) {
            user.press(PLAY_KEYS);
        }
        user.press(PLAY_KEYS);
        user.press(PLAY_KEYS);
        assertThat(display.getGame()).isSameAs(game);
        assertThat(user.ask(user::texts)).contains(button);
    }

    /** Keeps clicking Hard drop, and then the result's button that a small window puts in its place. */
    private void clickThroughTheEnd(User user) {

        JButton drop = user.find(JButton.class, button -> "Hard drop".equals(button.getText()));
        user.click(drop, new Point(5, 5));
        user.ask(() -> Games.play(display.getGame(), "drop*60"));
        while (!user.ask(user::texts).contains("Play again")) {
            user.click(drop, new Point(5, 5));
        }
        for (int click = 0; click < 3; click++) {
            user.click("Home");
        }
        assertThat(user.ask(user::texts)).contains("Play again");
    }

    @WindowTest
    void playKeysNeitherDismissAResultNorEditTheName(User user) throws IOException {
        Path settings = Files.createDirectories(user.home()).resolve(Settings.FILE_NAME);
        Files.writeString(settings, "{\"name\": \"Zoë\"}");
        display = user.open(TetrisWindow::new).getDisplay();
        for (String mode : List.of("Classic", "Marathon", "Endless", "Sprint", "Daily sprint", "Ultra", "Dig")) {
            user.click(mode);
            tapThroughTheEnd(user, "Play again");
            user.shortcut(KeyEvent.VK_G);
        }
        user.click("Versus");
        user.click("Beginner");
        tapThroughTheEnd(user, "Next round");
        user.ask(() -> {
            display.setGame(new TetrisGame(Setup.of(Mode.ENDLESS, 1)));
            return display;
        });
        tapThroughTheEnd(user, "Play again");

        user.waitUntil("a button has the focus", () -> user.focusOwner() instanceof JButton);
        user.press(KeyEvent.VK_SPACE);
        user.see("This game is kept, but not ranked");
        user.press(KeyEvent.VK_R);
        user.waitUntil("R has restarted", () -> !display.getGame().isOver());
        clickThroughTheEnd(user);
        assertThat(Files.readString(settings)).contains("Zoë");
        assertThat(new GameArchive(user.home(), notice -> {}).leaderboard(Leaderboard.of(Mode.ENDLESS)))
                .extracting(GameRecord::name)
                .containsExactly("Zoë");
    }
}
