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
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import wellplayed.faceup.records.Deal;
import wellplayed.faceup.ui.FaceUpWindow;
import wellplayed.frame.LastSave;
import wellplayed.tetris.net.Lobby;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.tetris.ui.shell.CardGame;
import wellplayed.text.Text;
import wellplayed.theme.Theme;

/** Opens the windows. Only this class and {@link FaceUpLauncher} use AWT, so text commands never load it. */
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
        if (LastSave.lostSave().isPresent()) {
            throw new IOException(LastSave.lostSave().get());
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
}
