package wellplayed.tetris.ui.pad;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Polls all gamepads on a daemon thread, and reports them both as a single pad and one by one. If SDL cannot be loaded, nothing is
 * reported. SDL has only one event queue, so only one instance may run at a time.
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

    /** Starts polling, without blocking. Pads that are already plugged in are also reported as connected. */
    public static Gamepads start(Listener listener) {
        Gamepads gamepads = new Gamepads(listener);
        gamepads.thread.start();
        return gamepads;
    }

    /** Stops polling, and waits up to half a second for the pads to close. No release is reported for held buttons. */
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

    /** Is called on the polling thread. A button is down while any pad holds it. The left stick acts as the d-pad. */
    public interface Listener {
        void pressed(PadButton button);

        void released(PadButton button);

        /** Is called for each change on one pad. A pad has the lowest number, from 1, that was free when it was plugged in. */
        default void changed(int pad, PadButton button, boolean down) {}

        /** Is called for each pad that is plugged in. */
        void connected(String name);

        /** Is called for each pad that is unplugged, after the release of the buttons that it alone held. */
        void disconnected();
    }
}
