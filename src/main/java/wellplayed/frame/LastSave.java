package wellplayed.frame;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import wellplayed.task.Tasks;
import wellplayed.task.Threads;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;

/** Saves the work of a window as it closes, and tells the player if that fails. */
public final class LastSave {
    private static final int LAST_SAVE_SECONDS = 10;

    private static volatile Optional<String> lostSave = Optional.empty();

    private LastSave() {}

    /** Returns why a window has closed without saving everything, if one has. */
    public static Optional<String> lostSave() {
        return lostSave;
    }

    /**
     * Runs {@code save} once, on the event thread, when the frame closes or a signal ends the program, and waits for
     * pending writes. A failure is logged. After a signal it is printed. Otherwise a dialog shows it, and offers to try
     * again if the disk was at fault.
     */
    public static void saveAtEnd(JFrame frame, Path folder, Tasks tasks, Runnable save) {
        FutureTask<Boolean> once = new FutureTask<>(() -> {
            save.run();
            tasks.finish();
            return true;
        });
        Thread hook = new Thread(() -> {
            SwingUtilities.invokeLater(once);
            failureOf(once).ifPresent(failure -> System.err.println("wellplayed: " + logLoss(folder, failure)));
        });
        Runtime.getRuntime().addShutdownHook(hook);
        Frames.onClosed(frame, () -> {
            once.run();
            Threads.forgetShutdownHook(hook); // Otherwise it would keep the closed window in memory.
            tryUntilSavedOrGivenUp(once, tasks).ifPresent(failure -> {
                String text = logLoss(folder, failure);
                lostSave = Optional.of(text);
                if (!(failure instanceof IOException)) {
                    ask(text, "button.close");
                }
            });
        });
    }

    /** Returns the failure that remains once the player no longer wants to try again, if there is one. */
    private static Optional<Throwable> tryUntilSavedOrGivenUp(Future<Boolean> firstTry, Tasks tasks) {
        Optional<Throwable> failure = failureOf(firstTry);
        while (failure.orElse(null) instanceof IOException disk
                && ask(Text.get("quit.unsaved", Tasks.reason(disk)), "quit.again", "quit.anyway") == 0) {
            FutureTask<Boolean> again = new FutureTask<>(() -> {
                tasks.finish();
                return true;
            });
            again.run();
            failure = failureOf(again);
        }
        return failure;
    }

    /** Shows a dialog, since the window has gone, and returns the index of the button that was pressed. */
    @CanIgnoreReturnValue
    private static int ask(String text, String... buttonKeys) {
        Object[] buttons = Arrays.stream(buttonKeys).map(Text::get).toArray();
        return JOptionPane.showOptionDialog(
                null,
                new Paragraph(text, ""),
                Text.get("file.cannotSave.title"),
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                buttons,
                buttons[0]);
    }

    private static Optional<Throwable> failureOf(Future<Boolean> save) {
        try {
            save.get(LAST_SAVE_SECONDS, TimeUnit.SECONDS);
            return Optional.empty();
        } catch (InterruptedException | ExecutionException | TimeoutException e) {
            Throwable cause = e;
            while (cause instanceof ExecutionException && cause.getCause() != null) {
                cause = cause.getCause();
            }
            return Optional.of(cause);
        }
    }

    private static String logLoss(Path folder, Throwable failure) {
        return Text.get("crash.lastSave", Tasks.reason(failure), Crashes.log(folder, failure));
    }
}
