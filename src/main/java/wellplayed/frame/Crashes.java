package wellplayed.frame;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import wellplayed.store.ErrorLog;
import wellplayed.store.SafeFiles;
import wellplayed.task.Tasks;
import wellplayed.task.Threads;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;

/** Handles uncaught exceptions: it logs the error, saves the current work, and tells the player where the log is. */
public final class Crashes {
    private static final Deque<GuardedWindow> WINDOWS = new ConcurrentLinkedDeque<>();

    /** The type and origin of each error reported so far, so that one that recurs on every frame is reported once. */
    private static final Set<String> REPORTED = ConcurrentHashMap.newKeySet();

    private static final int LAST_SAVE_SECONDS = 10;

    private static volatile Optional<String> lostSave = Optional.empty();

    private Crashes() {}

    /** Returns why a window has closed without saving everything, if one has. */
    public static Optional<String> lostSave() {
        return lostSave;
    }

    /** Reports errors in this window until it closes. {@code rescue} saves its work, and runs on the event thread. */
    public static void guard(JFrame frame, Stage stage, Path folder, Runnable rescue) {
        Thread.UncaughtExceptionHandler earlier = Thread.getDefaultUncaughtExceptionHandler();
        if (!(earlier instanceof Handler)) {
            Thread.setDefaultUncaughtExceptionHandler(new Handler(Optional.ofNullable(earlier)));
        }
        GuardedWindow window = new GuardedWindow(stage, folder, rescue);
        WINDOWS.push(window);
        Frames.onClosed(frame, () -> WINDOWS.remove(window));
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
        return Text.get("crash.lastSave", Tasks.reason(failure), log(folder, failure));
    }

    /** Writes an error to the log, and returns a sentence that says where the log is, or why it was not written. */
    private static String log(Path folder, Throwable error) {
        try {
            return Text.get("crash.logged", ErrorLog.write(folder, error));
        } catch (IOException e) {
            return Text.get("crash.unlogged", error, SafeFiles.reason(e));
        }
    }

    private record GuardedWindow(Stage stage, Path folder, Runnable rescue) {}

    /** Also passes each error to the previous handler, in case the window is embedded in another program. */
    private record Handler(Optional<Thread.UncaughtExceptionHandler> earlier)
            implements Thread.UncaughtExceptionHandler {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            GuardedWindow latest = WINDOWS.peek();
            if (latest == null) {
                System.err.println("wellplayed: " + Text.get("error.bug", error));
            } else if (REPORTED.add(error.getClass() + " "
                    + Arrays.stream(error.getStackTrace()).limit(2).toList())) {
                String text = Text.get("crash.text", log(latest.folder(), error));
                // Each call is a separate event, so that an exception in one does not stop the others.
                WINDOWS.forEach(window -> SwingUtilities.invokeLater(window.rescue()));
                WINDOWS.forEach(window -> SwingUtilities.invokeLater(
                        () -> window.stage().open(Sheet.message(Text.get("crash.title"), text))));
            }
            earlier.ifPresent(handler -> handler.uncaughtException(thread, error));
        }
    }
}
