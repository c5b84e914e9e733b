package wellplayed.cli;

import java.awt.AWTError;
import java.awt.AWTEvent;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import wellplayed.faceup.FaceUpRound;
import wellplayed.faceup.records.Deal;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.records.FaceUpRecord;
import wellplayed.faceup.ui.FaceUpPanel;
import wellplayed.faceup.ui.FaceUpWindow;
import wellplayed.frame.Crashes;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.net.Lobby;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.tetris.ui.shell.CardGame;
import wellplayed.text.Text;
import wellplayed.theme.Theme;
import wellplayed.widget.Stage;

/** Opens the windows. This is the only command-line class that uses AWT, so text commands never load it. */
final class Windows {
    private Windows() {}

    /** Opens the main window, and returns when the last window has closed. */
    static void tetris(Path dataFolder, Optional<Attempt> game) throws IOException {
        tetris(dataFolder, game, Optional.empty());
    }

    /** Opens the main window as {@link #tetris(Path, Optional)} does, and imports a replay in it if one is given. */
    static void tetris(Path dataFolder, Optional<Attempt> game, Optional<Path> replay) throws IOException {
        Optional<CardGame> faceUp = Optional.of(new FaceUpLauncher(dataFolder));
        showAndWait(() -> new TetrisWindow(new Launch(dataFolder, game, faceUp, replay)));
    }

    /** Opens the main window on a match that is being hosted or joined. */
    static void tetris(Path dataFolder, Lobby lobby) throws IOException {
        Optional<CardGame> faceUp = Optional.of(new FaceUpLauncher(dataFolder));
        showAndWait(() -> new TetrisWindow(
                new Launch(dataFolder, Optional.empty(), faceUp, Optional.empty(), Optional.of(lobby))));
    }

    /** Opens the FaceUp window, and returns when it has closed. */
    static void faceUp(Path dataFolder, Deal deal) throws IOException {
        showAndWait(() -> new FaceUpWindow(dataFolder, deal));
    }

    private static void showAndWait(Supplier<JFrame> newWindow) throws IOException {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        requireDisplay();
        Theme.preload();
        CompletableFuture<Boolean> allClosed = new CompletableFuture<>();
        Runnable checkAllClosed = () -> {
            if (Arrays.stream(Window.getWindows()).noneMatch(Window::isVisible)) {
                allClosed.complete(true);
            }
        };
        AWTEventListener listener = event -> {
            if (event.getID() == WindowEvent.WINDOW_CLOSED) {
                // Check later, when the window has either saved or opened a dialog to say that it could not.
                SwingUtilities.invokeLater(checkAllClosed);
            }
        };
        Toolkit.getDefaultToolkit().addAWTEventListener(listener, AWTEvent.WINDOW_EVENT_MASK);
        CompletableFuture.runAsync(() -> newWindow.get().setVisible(true), SwingUtilities::invokeLater)
                .join();
        allClosed.join();
        if (Crashes.lostSave().isPresent()) {
            throw new IOException(Crashes.lostSave().get());
        }
    }

    static void requireDisplay() throws IOException {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException e) {
            throw new IOException(Text.get("error.display.none"), e);
        } catch (AWTError | UnsatisfiedLinkError e) {
            throw new IOException(Text.get("error.display.failed", e.getMessage()), e);
        }
    }

    /**
     * Lets one Tetris window open FaceUp and show its best score without depending on its classes. The screen is made
     * only once, so a hand in progress is still there when the player comes back.
     */
    static final class FaceUpLauncher implements CardGame {
        private final Path dataFolder;
        private @Nullable FaceUpScreen screen;

        FaceUpLauncher(Path dataFolder) {
            this.dataFolder = dataFolder;
        }

        @Override
        public void open(Navigator navigator, Settings settings) {
            if (screen == null) {
                screen = new FaceUpScreen(navigator, createGame(navigator, settings));
            }
            navigator.open(screen);
        }

        private FaceUpPanel createGame(Navigator navigator, Settings settings) {
            Stage stage = navigator.stage();
            Tasks tasks = navigator.tasks().scope(stage::cannotSave); // No navigation cancels this scope.
            Deal deal = Deal.random(FaceUpRound.STANDARD_CARDS, FaceUpRound.STANDARD_FLIPS);
            FaceUpPanel game = new FaceUpPanel(dataFolder, deal, stage, tasks, settings);
            if (SwingUtilities.getWindowAncestor(stage) instanceof JFrame window) {
                Crashes.saveAtEnd(window, dataFolder, tasks, game::endHand);
            }
            return game;
        }

        @Override
        public Optional<Integer> best(Consumer<String> notices) throws IOException {
            return new FaceUpArchive(dataFolder, notices)
                    .leaderboard().stream().findFirst().map(FaceUpRecord::score);
        }
    }

    /** FaceUp as a screen of the Tetris window. The window's keys for a new game and a hint apply to the cards. */
    private static final class FaceUpScreen extends TitledScreen {
        private final FaceUpPanel game;

        FaceUpScreen(Navigator navigator, FaceUpPanel game) {
            super(navigator, Text.get("table.title"));
            this.game = game;
            setTools(game.createTools());
            setContent(game);
            setFirstFocus(game);
        }

        @Override
        public boolean handle(Control control) {
            switch (control) {
                case NEW_GAME -> game.dealAgain();
                case HINT -> game.askForHint();
                default -> {
                    return false;
                }
            }
            return true;
        }
    }
}
