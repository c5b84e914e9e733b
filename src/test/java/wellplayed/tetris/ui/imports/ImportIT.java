package wellplayed.tetris.ui.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JLabel;
import org.junit.jupiter.api.Assertions;
import wellplayed.testing.FileDrop;
import wellplayed.testing.Replays;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.tetris.ui.board.BoardView;

class ImportIT {
    private static final String MARKUP = "<html><b>left";

    private static Path file(User user, String name, String text) throws IOException {
        Path folder = Files.createDirectories(user.home().resolveSibling("downloads"));
        return Files.writeString(folder.resolve(name), text);
    }

    @WindowTest
    void aDroppedMatchIsWatchedReviewedAndPlayedOn(User user) throws Exception {
        TetrisWindow window = user.open(TetrisWindow::new);
        FileDrop.onto(window, file(user, "m.ttrm", Replays.match("right", MARKUP)), user);
        user.see("Which player is you?");
        user.click(MARKUP);
        user.see("Lost round 1");
        assertThat(user.ask(user::texts)).contains(MARKUP, "PPS", "APM", "APP", "VS");
        assertThat(new GameArchive(user.home(), Assertions::fail).imports().ownNames())
                .containsExactly(MARKUP);

        user.press(KeyEvent.VK_DOWN);
        user.click("Review right");
        user.see("Review: right, round 2");
        user.see("Extra keys");
        user.press(KeyEvent.VK_ESCAPE);
        user.see("Won round 2");
        user.click("Watch " + MARKUP);
        user.see("Play from here");
        user.press(KeyEvent.VK_RIGHT, KeyEvent.VK_RIGHT, KeyEvent.VK_RIGHT);
        BoardView board = user.find(
                BoardView.class,
                view -> view.getParent().getComponent(0) == view
                        && view.getX() == 0
                        && view.getParent().getComponentCount() == 2);
        user.waitUntil("three pieces are placed", () -> board.game().getTally().bricks() >= 3);
        user.idle(200);
        TetrisGame then = user.ask(board::game);
        user.click("Play from here");
        user.waitUntil(
                "practice begins",
                () -> window.getDisplay().getGame().getSetup().mode().isPractice());
        TetrisGame practice = user.ask(() -> window.getDisplay().getGame());
        assertThat(practice.getSetup().rules()).isEqualTo(RuleSet.LEAGUE);
        assertThat(practice.getWell().toRows())
                .isNotEmpty()
                .isEqualTo(then.getWell().toRows());

        user.press(KeyEvent.VK_ESCAPE);
        user.click("Back to the replay");
        user.see("Play from here");
        assertThat(user.ask(() -> board.isShowing() && board.game() == then)).isTrue();
        user.press(KeyEvent.VK_ESCAPE);
        user.see("Won round 2");
    }

    @WindowTest
    void aPlayersFiguresAreWholeInTheSmallestWindow(User user) throws Exception {
        TetrisWindow window = user.open(TetrisWindow::new);
        FileDrop.onto(window, file(user, "m.ttrm", Replays.match("left", "right")), user);
        user.click("left");
        user.see("Whole match");
        user.ask(() -> {
            window.setSize(window.getMinimumSize());
            window.validate();
            return true;
        });
        JLabel last = user.find(JLabel.class, label -> label.getText().equals("VS"));
        assertThat(user.ask(() -> last.getVisibleRect().height)).isEqualTo(user.ask(last::getHeight));
    }

    @WindowTest
    void aFolderIsImportedAndItsRefusalsAreNamed(User user) throws Exception {
        file(user, "m.ttrm", Replays.match("left", "right"));
        file(user, "s.ttr", Replays.sprint("left", 1));
        Path folder = file(user, "empty.ttr", "").getParent();
        user.open(TetrisWindow::new);
        user.click("Import");
        user.click("Choose files…");
        user.chooseFile(folder);
        user.see("Imported 2 replays with 5 games. 1 was refused.");
        user.see("empty.ttr: it is empty");
        user.press(KeyEvent.VK_ENTER);
        user.see("Which player is you?");
        user.press(KeyEvent.VK_ENTER);
        user.see("2 games");
        user.see("Won 2 – 0");

        user.shortcut(KeyEvent.VK_O);
        user.chooseFile(file(user, "later.ttr", Replays.custom("left", 2)));
        user.see("Play from here");
        assertThat(new GameArchive(user.home(), Assertions::fail).history().count(Optional.empty()))
                .isEqualTo(3);
    }
}
