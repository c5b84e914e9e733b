package wellplayed.tetris.ui.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Optional;
import javax.swing.JComboBox;
import wellplayed.testing.Archives;
import wellplayed.testing.Blunders;
import wellplayed.testing.Games;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.testing.Wiring;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.Snapshot;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.tetris.ui.board.BoardView;

class CoachBoardIT {
    @WindowTest
    void theTrailOfAHardDropInAPuzzleFadesAway(User user) throws Exception {
        TetrisGame game = Blunders.cappedWell();
        Archives.review(new GameArchive(user.home(), notice -> {}), game, Instant.now());
        user.open(TetrisWindow::new);
        user.click("Coach");
        user.click("Puzzles (1)");
        user.see("You had this position");
        BoardView board = user.find(BoardView.class, Component::isFocusOwner);
        user.press(KeyEvent.VK_RIGHT, KeyEvent.VK_RIGHT, KeyEvent.VK_RIGHT, KeyEvent.VK_RIGHT, KeyEvent.VK_SPACE);
        user.see("Not yet");
        Robot eye = new Robot();
        user.waitUntil(
                "the cell above the dropped piece looks like any empty one",
                () -> colorOf(eye, board, 8, 11).equals(colorOf(eye, board, 2, 11)));
    }

    @WindowTest
    void aHabitLeadsToItsPuzzleByKeysAndOldPuzzlesStayApart(User user) throws Exception {
        Archives.copyStored("coached-v1", user.home());
        Files.delete(user.home().resolve("autosave.wpgame"));
        // The only brick of this game covers the well. It counts as played out, and waits for its review.
        Snapshot game = Attempt.unranked(Blunders.cappedWell()).snapshot();
        long id = new GameArchive(user.home(), notice -> {})
                .record(game, "A", Instant.now())
                .id();
        Archives.execute(user.home(), "UPDATE games SET over = 1 WHERE id = " + id);
        user.open(TetrisWindow::new);
        user.click("Coach");
        user.see("The costliest case");
        user.see("Old puzzles (1)");
        assertThat(user.ask(user::texts)).contains("Puzzles (1)").noneMatch(text -> text.startsWith("Accuracy"));

        user.find(JComboBox.class, Component::isFocusOwner);
        user.press(KeyEvent.VK_RIGHT);
        user.find(HabitList.class, Component::isFocusOwner);
        user.press(KeyEvent.VK_ENTER);
        user.see("You had this position");
        user.find(BoardView.class, Component::isFocusOwner);
        user.press(KeyEvent.VK_H);
        user.see("You played then");
        user.press(KeyEvent.VK_ENTER);
        user.see("Puzzles (0)");

        user.click("Filter puzzles…");
        user.see("No puzzles");
        user.press(KeyEvent.VK_TAB, KeyEvent.VK_DOWN, KeyEvent.VK_END, KeyEvent.VK_ENTER);
        user.press(KeyEvent.VK_TAB, KeyEvent.VK_TAB, KeyEvent.VK_ENTER);
        user.see("Puzzle 1 of 1");
        user.see("Classic, piece 1");
    }

    /** Reads the middle of a cell from the screen, since painting the board anew would hide a frozen frame. */
    private static Color colorOf(Robot eye, BoardView board, int x, int y) {
        Rectangle cell =
                board.painter().layOut(board.getSize(), board.game()).grid().square(x, y);
        Point corner = board.getLocationOnScreen();
        return eye.getPixelColor(corner.x + (int) cell.getCenterX(), corner.y + (int) cell.getCenterY());
    }

    @WindowTest
    void aHintInAModernGameNamesThePieceByItsLetter(User user) {
        Attempt game = Attempt.unranked(Games.play(Setup.of(RuleSet.MODERN, Mode.PRACTICE, 1), "-", "TTTTTTT", ""));
        TetrisDisplay display = user.open(
                        () -> new TetrisWindow(new Launch(user.home(), Optional.of(game), Optional.empty())))
                .getDisplay();
        user.waitUntil("the game is in hand", () -> display.getGame() == game.game() && display.isFocusOwner());
        user.press(KeyEvent.VK_H);
        user.waitUntil("there is a hint", () -> Wiring.adviceOn(display).isPresent());
        assertThat(user.ask(() -> Wiring.adviceOn(display))).contains("Hint: put the T here.");
    }
}
