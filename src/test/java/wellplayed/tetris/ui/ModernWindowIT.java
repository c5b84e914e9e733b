package wellplayed.tetris.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JFrame;
import wellplayed.settings.Settings;
import wellplayed.testing.Typist;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.DailySprint;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.pad.PadButton;
import wellplayed.tetris.ui.pad.VirtualPad;
import wellplayed.theme.Palette;
import wellplayed.theme.Theme;

class ModernWindowIT {
    private TetrisWindow window;
    private TetrisDisplay display;

    private void open(User user, Optional<Attempt> game) {
        window = user.open(() -> new TetrisWindow(new Launch(user.home(), game, Optional.empty())));
        display = window.getDisplay();
    }

    private TetrisGame game() {
        return display.getGame();
    }

    private void waitForTheStart(User user) {
        user.waitUntil("the countdown has ended", () -> game().getTally().steps() > 0 && !display.isPaused());
    }

    @WindowTest
    void aWholeSprintByRealKeys(User user) {
        open(user, Optional.of(Attempt.ranked(Setup.of(Mode.SPRINT, 2))));
        Typist.play(user, display, 999);
        user.see("Sprint finished");
        user.see("A new best!");
        String time = GameTime.exact(game().getTally().steps());
        user.click("Home");
        user.find(
                JButton.class,
                tile -> String.valueOf(tile.getAccessibleContext().getAccessibleDescription())
                        .endsWith("Best " + time));
        user.click("Daily sprint");
        waitForTheStart(user);
        TetrisGame first = game();
        assertThat(DailySprint.isDaily(Mode.SPRINT, first.getSetup().seed())).isTrue();
        user.press(KeyEvent.VK_R);
        assertThat(game()).isNotSameAs(first);
        assertThat(game().getSetup()).isEqualTo(first.getSetup());
    }

    @WindowTest
    void aRebindingSurvivesARestartAndAClashIsPointedOut(User user) {
        open(user, Optional.empty());
        user.click("Settings");
        user.click("Try it here");
        BoardView tryOut = user.find(BoardView.class, Component::isFocusOwner);
        user.press(KeyEvent.VK_SPACE);
        user.waitUntil("the small well plays", () -> tryOut.game().getTally().bricks() == 1);
        user.click("Keys");
        user.click("Add a key for Hard drop");
        user.press(KeyEvent.VK_X);
        user.see("Clash: X is both \"Hard drop\" and \"Rotate CW\"");
        user.click("Remove X from Rotate CW");
        user.click("Add a key for Hold");
        user.press(KeyEvent.VK_CONTROL);
        user.see("Choose a key to remove");
        user.quit();
        open(user, Optional.empty());
        user.click("Endless");
        waitForTheStart(user);
        user.shortcut(KeyEvent.VK_X);
        user.waitUntil(
                "both new keys have acted",
                () -> game().getHeld().isPresent() && game().getTally().bricks() == 1);
    }

    @WindowTest
    void losingTheFocusPausesAndLetsGoOfTheKeys(User user) {
        open(user, Optional.of(Attempt.ranked(Setup.of(Mode.ENDLESS, 2))));
        waitForTheStart(user);
        user.keyDown(KeyEvent.VK_DOWN);
        user.open(() -> {
            JFrame other = new JFrame();
            other.add(new JButton("Elsewhere"));
            other.pack();
            return other;
        });
        user.keyUp(KeyEvent.VK_DOWN);
        user.turnTo(window);
        user.see("Paused");
        long score = game().getScore();
        long steps = game().getTally().steps();
        user.click("Go on");
        user.waitUntil("time passes", () -> game().getTally().steps() > steps + 20);
        assertThat(game().getScore()).isEqualTo(score);
    }

    @WindowTest(needs = {"setxkbmap", "xdotool"})
    void germanAndRussianKeysCanBeBoundAndAreNamed(User user) throws Exception {
        open(user, Optional.empty());
        user.click("Settings");
        user.click("Keys");
        for (List<String> layout : List.of(List.of("de", "47", "Ö"), List.of("ru", "41", "А"))) {
            run("setxkbmap", layout.get(0));
            user.click("Add a key for Hard drop");
            run("xdotool", "key", layout.get(1));
            user.see("Remove " + layout.get(2) + " from Hard drop");
        }
        user.click("Back");
        user.click("Endless");
        waitForTheStart(user);
        run("xdotool", "key", "54", "41"); // С shares its key with the English C, which holds.
        user.waitUntil(
                "both keys have acted",
                () -> game().getHeld().isPresent() && game().getTally().bricks() == 1);
        Settings stored = new Settings(user.home(), notice -> {}, write -> {});
        assertThat(KeyMap.of(stored).describe(Control.HARD_DROP)).isEqualTo("Space, Ö, А");
    }

    private static void run(String... command) throws Exception {
        assertThat(new ProcessBuilder(command).inheritIO().start().waitFor()).isZero();
    }

    @WindowTest(scale = 200)
    void settingsApplyAtOnceAndTheWindowFillsTheScreen(User user) throws IOException {
        Files.writeString(
                Files.createDirectories(user.home()).resolve("settings.json"),
                "{\"das\": \"slow\", \"theme\": \"Light\"}");
        open(user, Optional.empty());
        user.see("\"das\" must be a whole number");
        assertThat(Theme.colors()).isEqualTo(Palette.LIGHT);
        user.shortcut(KeyEvent.VK_COMMA);
        user.click("Look");
        user.click("Dark");
        user.waitUntil("the theme is dark", () -> Theme.colors().equals(Palette.DARK));
        user.press(KeyEvent.VK_M, KeyEvent.VK_F11);
        user.see("Sound off");
        user.waitUntil("it fills the screen", () -> window.getWidth() == 1280);
        user.press(KeyEvent.VK_F11);
        user.waitUntil("it is a window again", () -> window.getWidth() == 880);
    }

    @WindowTest
    void aGamepadPlaysWorksTheMenusAndCanBeRebound(User user) throws Exception {
        open(user, Optional.empty());
        user.press(KeyEvent.VK_ENTER);
        user.idle(400);
        try (VirtualPad pad = new VirtualPad()) {
            user.see("Gamepad connected");
            tap(user, pad, PadButton.UP, PadButton.START);
            user.see("Paused");
            assertThat(game().getTally().bricks()).isEqualTo(1);
            tap(user, pad, PadButton.RIGHT, PadButton.RIGHT, PadButton.SOUTH);
            user.click("Settings");
            user.click("Keys");
            user.click("Add a key for Hard drop");
            tap(user, pad, PadButton.RIGHT_TRIGGER, PadButton.EAST);
            user.find(
                    JButton.class,
                    tile -> tile.isFocusOwner()
                            && "Classic".equals(tile.getAccessibleContext().getAccessibleName()));
            tap(user, pad, PadButton.DOWN, PadButton.DOWN);
            user.find(
                    JButton.class,
                    tile -> tile.isFocusOwner()
                            && "Endless".equals(tile.getAccessibleContext().getAccessibleName()));
            tap(user, pad, PadButton.SOUTH);
            user.waitUntil(
                    "an endless game runs",
                    () -> game().getSetup().mode() == Mode.ENDLESS
                            && game().getTally().steps() > 0);
            tap(user, pad, PadButton.RIGHT_TRIGGER);
            user.waitUntil("the new button has acted", () -> game().getTally().bricks() == 1);
        }
        user.see("Paused");
    }

    private static void tap(User user, VirtualPad pad, PadButton... buttons) throws Exception {
        for (PadButton button : buttons) {
            pad.press(button);
            user.idle(80);
            pad.release(button);
            user.idle(80);
        }
    }
}
