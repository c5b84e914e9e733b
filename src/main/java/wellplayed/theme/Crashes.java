package wellplayed.theme;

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

/** Meets an error in the program's own code: the work in hand is saved, the error logged, and the player told where. */
public final class Crashes {
    private static final Deque<Guarded> WINDOWS = new ConcurrentLinkedDeque<>();

    /** Where errors have come from. One that comes with every frame is told once. */
    private static final Set<String> KNOWN = ConcurrentHashMap.newKeySet();

    private Crashes() {}

    /** Guards a window until it closes. {@code rescue} runs on the Swing thread. */
    public static void guard(JFrame frame, Stage stage, Path folder, Runnable rescue) {
        Thread.UncaughtExceptionHandler earlier = Thread.getDefaultUncaughtExceptionHandler();
        if (!(earlier instanceof Handler)) {
            Thread.setDefaultUncaughtExceptionHandler(new Handler(Optional.ofNullable(earlier)));
        }
        Guarded window = new Guarded(stage, folder, rescue);
        WINDOWS.push(window);
        Frames.onClosed(frame, () -> WINDOWS.remove(window));
    }

    private static String log(Guarded window, Throwable error) {
        try {
            return Text.get("crash.logged", ErrorLog.write(window.folder(), error));
        } catch (IOException e) {
            return Text.get("crash.unlogged", error, SafeFiles.reason(e));
        }
    }

    private record Guarded(Stage stage, Path folder, Runnable rescue) {}

    /** A program that houses our window, and has a handler of its own, still hears of the error. */
    private record Handler(Optional<Thread.UncaughtExceptionHandler> earlier)
            implements Thread.UncaughtExceptionHandler {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            Guarded latest = WINDOWS.peek();
            if (latest == null) {
                System.err.println("wellplayed: an error in the program: " + error);
            } else if (KNOWN.add(error.getClass() + " "
                    + Arrays.stream(error.getStackTrace()).limit(2).toList())) {
                String where = log(latest, error);
                // Each is an event of its own, so that one which fails again does not stop the others.
                WINDOWS.forEach(window -> SwingUtilities.invokeLater(window.rescue()));
                WINDOWS.forEach(window -> SwingUtilities.invokeLater(
                        () -> window.stage().open(Sheet.message(Text.get("crash.title"), where))));
            }
            earlier.ifPresent(handler -> handler.uncaughtException(thread, error));
        }
    }
}
