package wellplayed.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Frame;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.SwingUtilities;
import wellplayed.frame.LastSave;
import wellplayed.testing.Games;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.testing.Wiring;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.game.MoveLog;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;

/** A failure in background work is logged and said, and the feature works again afterwards. */
class BackgroundBugsIT {
    private volatile String plantedBug;

    /** Returns modern rules that throw when a background thread asks for a property while a bug is planted. */
    private RuleSet faultyRules() {
        RuleSet modern = RuleSet.MODERN;
        Set<RuleSet.Property> properties = new HashSet<>(modern.properties()) {
            @Override
            public boolean contains(Object property) {
                if (plantedBug != null && !SwingUtilities.isEventDispatchThread()) {
                    throw plantedBug.equals("hint")
                            ? new IllegalStateException(plantedBug)
                            : new ArithmeticException(plantedBug);
                }
                return super.contains(property);
            }
        };
        return new RuleSet(
                modern.name(),
                1,
                modern.randomizer(),
                modern.spawnRule(),
                modern.rotationSystem(),
                modern.gravity(),
                modern.scoring(),
                properties,
                5,
                20);
    }

    private static TetrisWindow open(User user, TetrisGame game) {
        Thread.setDefaultUncaughtExceptionHandler(null);
        return user.open(
                () -> new TetrisWindow(new Launch(user.home(), Optional.of(Attempt.unranked(game)), Optional.empty())));
    }

    @WindowTest
    void aHintAndThePerfectClearGuide(User user) throws Exception {
        TetrisGame game = Games.play(Setup.of(faultyRules(), Mode.PRACTICE, 1), "######..../######....", "OO", "");
        TetrisDisplay display = open(user, game).getDisplay();
        Map<String, Runnable> features =
                Map.of("hint", () -> user.press(KeyEvent.VK_H), "perfect clear", () -> user.shortcut(KeyEvent.VK_W));
        for (String feature : List.of("hint", "perfect clear")) {
            plantedBug = feature;
            features.get(feature).run();
            user.see("Something went wrong");
            assertThat(user.home().resolve("errors.log")).content().contains("Exception: " + feature);
            plantedBug = null;
            user.click("Close");
            user.click("Go on");
            user.waitUntil("the game has the keys", display::isFocusOwner);
            features.get(feature).run();
            user.waitUntil(
                    "the " + feature + " works again",
                    () -> Wiring.adviceOn(display).orElse("").matches("Hint: .*|Pieces to a perfect clear.*"));
            user.press(KeyEvent.VK_R);
        }
    }

    @WindowTest
    void aLastSaveThatTheDiskRefusesCanBeTriedAgain(User user) throws Exception {
        open(user, new TetrisGame());
        user.press(KeyEvent.VK_SPACE);
        Path autosave = user.home().resolve("autosave.wpgame");
        user.waitUntil("the game is autosaved", () -> Files.exists(autosave));
        Files.delete(autosave);
        Files.createDirectory(autosave);
        user.press(KeyEvent.VK_SPACE);
        user.quit();
        for (int tries = 0; tries < 2; tries++) {
            JDialog question = awaitDialog(user, "not saved yet: it is a folder");
            if (tries == 1) {
                Files.delete(autosave);
            }
            SwingUtilities.invokeLater(question.getRootPane().getDefaultButton()::doClick);
            user.waitUntil("the dialog has closed", () -> !question.isVisible());
        }
        user.waitUntil("the game is saved", () -> Files.isRegularFile(autosave));
        assertThat(SaveFile.read(autosave).result().bricks()).isEqualTo(2);
    }

    @WindowTest
    void aBugInTheLastSave(User user) throws Exception {
        open(user, new TetrisGame() {
            @Override
            public MoveLog getLog() {
                if (plantedBug != null && !Frame.getFrames()[0].isVisible()) {
                    throw new IllegalStateException(plantedBug);
                }
                return super.getLog();
            }
        });
        plantedBug = "a planted bug";
        quitAndExpect(user, plantedBug);
    }

    private static void quitAndExpect(User user, String cause) {
        user.quit();
        awaitDialog(user, cause);
        assertThat(user.home().resolve("errors.log")).content().contains(cause);
        assertThat(LastSave.lostSave().orElseThrow()).contains(cause);
    }

    private static JDialog awaitDialog(User user, String words) {
        Supplier<Optional<Window>> dialog = () -> Stream.of(Window.getWindows())
                .filter(Window::isVisible)
                .filter(window -> User.textsIn(window).stream().anyMatch(text -> text.contains(words)))
                .findFirst();
        user.waitUntil("a dialog says: " + words, () -> dialog.get().isPresent());
        return (JDialog) user.ask(dialog).orElseThrow();
    }
}
