package wellplayed.tetris.ui.pad;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Watches all gamepads as if they were one, on a daemon thread. Where SDL cannot load, nothing ever happens. SDL has one
 * queue of events, so a program runs one of these at a time.
 */
public final class Gamepads implements AutoCloseable {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(4);
    private static final long NO_PAD_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int CLOSE_TIMEOUT_MILLIS = 500;

    private final Thread thread;
    private volatile boolean closed;

    private Gamepads(Listener listener) {
        thread = new Thread(() -> run(listener), "gamepads");
        thread.setDaemon(true);
    }

    /** Returns at once. Pads that are already plugged in are reported like those that come later. */
    public static Gamepads start(Listener listener) {
        Gamepads gamepads = new Gamepads(listener);
        gamepads.thread.start();
        return gamepads;
    }

    /** Stops watching, and waits half a second at most for the pads to be let go. Held buttons are not reported. */
    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
        try {
            thread.join(CLOSE_TIMEOUT_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run(Listener listener) {
        if (!Sdl.start()) {
            return;
        }
        try (PadReader reader = new PadReader(listener)) {
            while (!closed) {
                reader.poll();
                LockSupport.parkNanos(reader.hasPads() ? POLL_NANOS : NO_PAD_POLL_NANOS);
            }
        } finally {
            Sdl.stop();
        }
    }

    /** Is called on the gamepads' thread. A button is down while any pad holds it, by its d-pad or by its left stick. */
    public interface Listener {
        void pressed(PadButton button);

        void released(PadButton button);

        /** Is called for each pad that is plugged in. */
        void connected(String name);

        /** Is called for each pad that is unplugged, after the release of the buttons that it alone held. */
        void disconnected();
    }
}
