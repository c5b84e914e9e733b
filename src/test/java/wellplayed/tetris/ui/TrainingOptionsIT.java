package wellplayed.tetris.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import javax.swing.JTextField;
import wellplayed.testing.Games;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.testing.Wiring;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class TrainingOptionsIT {
    @WindowTest
    void aShortSprintRestartsOnAFinesseFault(User user) throws IOException {
        Files.createDirectories(user.home());
        Files.writeString(user.home().resolve("settings.json"), "{\"finesseRestart\": true}");
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        user.click("Clear 20 lines as fast as you can");
        user.click("Sprint");
        user.waitUntil("the game runs", () -> display.getGame().getTally().steps() > 0);
        TetrisGame first = user.ask(() -> display.getGame());
        assertThat(first.getSetup().mode()).isEqualTo(Mode.SPRINT20);
        user.press(KeyEvent.VK_LEFT, KeyEvent.VK_SPACE);
        assertThat(user.ask(() -> display.getGame() == first)).isTrue();
        user.press(KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT, KeyEvent.VK_SPACE);
        user.waitUntil("the sprint has restarted", () -> display.getGame() != first);
        assertThat(user.ask(() -> Wiring.adviceOn(display))).contains("Extra keys: 2. Try: Hard drop");
        assertThat(user.ask(() -> display.getGame().getSetup().mode())).isEqualTo(Mode.SPRINT20);
    }

    @WindowTest
    void practiceTurnsPagesDrawsPatternsAndSendsGarbage(User user) throws Exception {
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        TetrisGame played = Games.play(Setup.of(Mode.ENDLESS, 1), "-", "IOT", "drop left drop drop");
        user.paste(Fumen.ofGame(SavedGame.of(played)));
        user.see("1 of 3");
        user.press(KeyEvent.VK_SPACE);
        user.see("2 of 3");
        user.press(KeyEvent.VK_SPACE);
        assertThat(user.ask(user::texts)).anyMatch(text -> text.startsWith("2 of 3"));

        user.shortcut(KeyEvent.VK_U);
        user.find(JTextField.class, Component::isFocusOwner);
        user.paste("# two ways\nOOO[SZ]\nOOOS");
        user.press(KeyEvent.VK_ENTER);
        for (int round = 0; round < 2; round++) {
            user.waitUntil("the board has the keys", display::isFocusOwner);
            assertThat(user.ask(() -> Notation.formatQueue(display.getGame().getNext())))
                    .matches("OO[SZ].*");
            user.press(KeyEvent.VK_SPACE);
            user.shortcut(KeyEvent.VK_K);
        }

        int bricks = user.ask(() -> display.getGame().getTally().bricks());
        user.click("Garbage…");
        user.click("Start");
        user.waitUntil("garbage waits", () -> display.getGame().getWaitingGarbage() == 2);
        user.press(KeyEvent.VK_SPACE);
        assertThat(user.ask(() -> display.getGame().getWell().toRows().toString()))
                .contains("GGGG");
        assertThat(user.ask(() -> SavedGame.of(display.getGame()))
                        .play()
                        .getWell()
                        .toString())
                .contains("GGGG");
        user.press(KeyEvent.VK_R);
        assertThat(user.ask(() -> display.getGame().getWaitingGarbage())).isZero();
        assertThat(user.ask(() -> display.getGame().getTally().bricks())).isEqualTo(bricks);
    }
}
