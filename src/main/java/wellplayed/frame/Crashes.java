package wellplayed.frame;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import wellplayed.store.ErrorLog;
import wellplayed.store.SafeFiles;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;

/** Handles uncaught exceptions: it logs the error, saves the current work, and tells the player where the log is. */
public final class Crashes {
    private static final Deque<GuardedWindow> WINDOWS = new ConcurrentLinkedDeque<>();

    /** The type and origin of each error reported so far, so that one that recurs on every frame is reported once. */
    private static final Set<String> REPORTED = ConcurrentHashMap.newKeySet();

    private Crashes() {}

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

    /** Writes an error to the log, and returns a sentence that says where the log is, or why it was not written. */
    static String log(Path folder, Throwable error) {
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
