package wellplayed.tetris.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Frame;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.KeyEvent;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.SwingUtilities;
import wellplayed.testing.Archives;
import wellplayed.testing.Blunders;
import wellplayed.testing.Typist;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.testing.Wiring;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.board.BoardView;

/** The window's own keys and menus work on every screen, and act on the game that is shown there. */
class WindowKeysIT {
    @WindowTest
    void mainOpensOnAFallingClassicBrick(User user) {
        TetrisWindow.main(new String[0]);
        TetrisWindow window = user.ask(() -> (TetrisWindow) Frame.getFrames()[0]);
        TetrisGame game = user.ask(() -> window.getDisplay().getGame());
        user.waitUntil(
                "the brick falls", () -> game.getFallingBrick().orElseThrow().getY() <= 17);
        assertThat(game.getSetup().mode()).isEqualTo(Mode.CLASSIC);
        user.turnTo(window);
        user.press(KeyEvent.VK_SPACE);
        user.waitUntil("the keys work", () -> game.getTally().bricks() == 1);
    }

    @WindowTest
    void nStartsAGameFromEveryScreenButAnswersNoQuestion(User user) {
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        user.press(KeyEvent.VK_N);
        user.waitUntil("a game has started from home", () -> display.isFocusOwner() && !display.isPaused());
        for (String way : List.of(
                "History",
                "History/Watch",
                "History/Review",
                "Progress",
                "Settings",
                "Coach",
                "Leaderboard",
                "Controls")) {
            user.press(KeyEvent.VK_SPACE);
            user.shortcut(KeyEvent.VK_N);
            TetrisGame before = user.ask(display::getGame);
            user.shortcut(KeyEvent.VK_G);
            List.of(way.split("/")).forEach(user::click);
            user.idle(400);
            user.press(KeyEvent.VK_N);
            user.waitUntil(
                    "a game has started from " + way,
                    () -> display.getGame() != before && display.isFocusOwner() && !display.isPaused());
        }
        user.shortcut(KeyEvent.VK_J);
        user.click("Delete…");
        user.press(KeyEvent.VK_N);
        user.see("Delete this game?");
    }

    @WindowTest
    void inADrillOrAPuzzleTheShownGameIsSharedAndPractised(User user) throws Exception {
        Attempt mistake = Attempt.unranked(Blunders.cappedWell());
        Archives.review(new GameArchive(user.home(), notice -> {}), mistake.game(), Instant.now());
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        Map<String, String> notices = Map.of("Finesse drill", "Sound off", "Puzzles (1)", "Sound on");
        for (String exercise : List.of("Finesse drill", "Puzzles (1)")) {
            user.click("Coach");
            user.click(exercise);
            BoardView board = user.find(BoardView.class, Component::isFocusOwner);
            user.see(exercise.startsWith("Puzzles") ? "You had this position" : "Put the piece");
            String shown = user.ask(() -> Fumen.ofPosition(board.game()));
            user.press(KeyEvent.VK_M);
            user.see(notices.get(exercise));
            user.shortcut(KeyEvent.VK_C);
            assertThat(user.clipboard().getData(DataFlavor.stringFlavor)).isEqualTo(shown);
            user.shortcut(KeyEvent.VK_P);
            user.see("Undo");
            assertThat(user.ask(() -> Fumen.ofPosition(display.getGame()))).isEqualTo(shown);
            user.shortcut(KeyEvent.VK_G);
        }
    }

    @WindowTest
    void aGameSetOnTheDisplayIsTheOneRecordedAndNKeepsItsSize(User user) throws Exception {
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        TetrisGame own = new TetrisGame(12, 6);
        SwingUtilities.invokeAndWait(() -> display.setGame(own));
        user.waitUntil("it runs", display::isFocusOwner);
        Typist.lose(user, display);
        GameArchive archive = new GameArchive(user.home(), notice -> {});
        assertThat(archive.history().count(Optional.empty())).isOne();
        assertThat(archive.saved(1)).isEqualTo(SavedGame.of(own));
        user.press(KeyEvent.VK_N);
        user.waitUntil("a new game runs", () -> display.getGame() != own);
        assertThat(List.of(display.getGame().fetchRows(), display.getGame().fetchCols()))
                .containsExactly(12, 6);
    }

    @WindowTest
    void undoingTakesAHintAway(User user) {
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();

        user.shortcut(KeyEvent.VK_P);
        user.waitUntil("practice runs", display::isFocusOwner);
        user.press(KeyEvent.VK_SPACE, KeyEvent.VK_SPACE, KeyEvent.VK_H);
        user.waitUntil("the hint shows", () -> Wiring.adviceOn(display).isPresent());
        user.shortcut(KeyEvent.VK_Z);
        user.shortcut(KeyEvent.VK_Z);
        assertThat(user.ask(() -> display.getGame().getTally().bricks())).isZero();
        assertThat(user.ask(() -> Wiring.adviceOn(display))).isEmpty();
    }
}
