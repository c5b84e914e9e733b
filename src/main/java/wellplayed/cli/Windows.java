package wellplayed.cli;

import java.awt.AWTError;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Toolkit;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import wellplayed.faceup.FaceUpRound;
import wellplayed.faceup.records.Deal;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.records.FaceUpRecord;
import wellplayed.faceup.ui.FaceUpWindow;
import wellplayed.store.Workshop;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.tetris.ui.history.Specimen;
import wellplayed.theme.Theme;
import wellplayed.theme.Widgets;

/** Opens the windows. No other class of the command line touches AWT, so no other command loads it. */
final class Windows {
    private static final int REHEARSAL_SIZE = 4000;

    private Windows() {}

    /** Opens the main window, and returns when the last window has closed. */
    static void tetris(Path dataFolder, Optional<Attempt> game) throws IOException {
        showAndWait(() -> new TetrisWindow(new Launch(dataFolder, game, Optional.of(new CardTable(dataFolder)))));
    }

    /** Opens the card table, and returns when it has closed. */
    static void faceUp(Path dataFolder, Deal deal) throws IOException {
        showAndWait(() -> new FaceUpWindow(dataFolder, deal));
    }

    /** Lays out and paints the main window's parts in memory. */
    static void rehearse(Path dataFolder, SavedGame game) throws IOException {
        JComponent screens =
                new Launch(dataFolder, Optional.empty(), Optional.of(new CardTable(dataFolder))).rehearse();
        JPanel parts = Widgets.row(0, screens, Specimen.of(game));
        parts.setSize(REHEARSAL_SIZE, REHEARSAL_SIZE / 2);
        layOut(parts);
        parts.paint(new BufferedImage(parts.getWidth(), parts.getHeight(), BufferedImage.TYPE_INT_RGB).getGraphics());
    }

    /** Does what a window would: without one, Swing lays nothing out. */
    private static void layOut(Component component) {
        component.doLayout();
        if (component instanceof Container container) {
            Arrays.stream(container.getComponents()).forEach(Windows::layOut);
        }
    }

    private static void showAndWait(Supplier<JFrame> maker) throws IOException {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        requireDisplay();
        Theme.preload();
        CompletableFuture<Boolean> allClosed = new CompletableFuture<>();
        Toolkit.getDefaultToolkit()
                .addAWTEventListener(
                        event -> {
                            if (event.getID() == WindowEvent.WINDOW_CLOSED
                                    && Arrays.stream(Frame.getFrames()).noneMatch(Frame::isVisible)) {
                                SwingUtilities.invokeLater(() -> allClosed.complete(true));
                            }
                        },
                        AWTEvent.WINDOW_EVENT_MASK);
        CompletableFuture.runAsync(() -> maker.get().setVisible(true), SwingUtilities::invokeLater)
                .join();
        allClosed.join();
    }

    private static void requireDisplay() throws IOException {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException e) {
            throw new IOException("this command opens a window, but there is no display (or this Java is headless)", e);
        } catch (AWTError | UnsatisfiedLinkError e) {
            throw new IOException("this command opens a window, but there is no display: " + e.getMessage(), e);
        }
    }

    /** FaceUp, as the main window offers it. */
    private record CardTable(Path dataFolder) implements Launch.FaceUp {
        @Override
        public void open(Workshop workshop) {
            Deal deal = Deal.random(FaceUpRound.STANDARD_CARDS, FaceUpRound.STANDARD_FLIPS);
            SwingUtilities.invokeLater(
                    () -> new FaceUpWindow(dataFolder, deal, Optional.of(workshop)).setVisible(true));
        }

        @Override
        public Optional<Integer> best(Workshop workshop) throws IOException {
            return new FaceUpArchive(dataFolder, workshop::notice)
                    .leaderboard().stream().findFirst().map(FaceUpRecord::score);
        }
    }
}
