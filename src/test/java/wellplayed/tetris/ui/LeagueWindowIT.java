package wellplayed.tetris.ui;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import javax.swing.JButton;
import wellplayed.settings.Settings;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;

class LeagueWindowIT {
    private static void moveFocus(User user, int key, String name) {
        user.press(key);
        user.waitUntil(
                name + " has the focus",
                () -> user.focusOwner() != null
                        && name.equals(user.focusOwner().getAccessibleContext().getAccessibleName()));
    }

    @WindowTest
    void aGameChosenByKeysIsOnTheLeagueLeaderboardOnly(User user) throws IOException {
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        user.press(VK_DOWN, VK_RIGHT, VK_RIGHT);
        moveFocus(user, VK_RIGHT, "Expert");
        moveFocus(user, VK_DOWN, "Race through 100 rows of garbage");
        moveFocus(user, VK_RIGHT, "Modern");
        moveFocus(user, VK_RIGHT, "League");
        user.press(VK_ENTER);
        moveFocus(user, VK_DOWN, "Daily sprint");
        moveFocus(user, VK_LEFT, "Dig");
        moveFocus(user, VK_LEFT, "Ultra");
        moveFocus(user, VK_LEFT, "Sprint");
        moveFocus(user, VK_LEFT, "Endless");
        user.press(VK_ENTER);
        user.waitUntil("the game runs", () -> display.getGame().getTally().steps() > 0);
        assertThat(display.getGame().getSetup().rules()).isEqualTo(RuleSet.LEAGUE);
        while (!user.ask(() -> display.getGame().isOver())) {
            user.press(VK_UP, VK_SPACE);
        }
        user.see("League rules");
        user.see("A new best!");
        user.waitUntil("the result takes keys", () -> user.focusOwner() instanceof JButton);

        user.click("Leaderboard");
        user.see("| Player |");
        user.click("Modern");
        user.waitUntil(
                "the table is empty", () -> user.texts().stream().noneMatch(text -> text.contains("| Player |")));

        GameArchive archive = new GameArchive(user.home(), notice -> {});
        assertThat(archive.leaderboard(new Leaderboard(Mode.ENDLESS, RuleSet.LEAGUE)))
                .hasSize(1);
        assertThat(archive.leaderboard(Leaderboard.of(Mode.ENDLESS))).isEmpty();
        assertThat(Files.readString(user.home().resolve(Settings.FILE_NAME))).contains("\"league\"");
    }
}
