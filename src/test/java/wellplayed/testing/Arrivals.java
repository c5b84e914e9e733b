package wellplayed.testing;

import java.awt.AWTEvent;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.event.MouseEvent;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Waits for keys and clicks to arrive. They go through the X server and a thread of AWT's, so on a busy machine a test
 * would otherwise look at the window before they have acted.
 */
final class Arrivals {
    /** How long an event may take to arrive. One that goes to no window of this program never does. */
    private static final int WAIT_MILLIS = 1000;

    /** The ids of the events that have arrived. There is a limit, because benchmarks send keys that nobody awaits. */
    private final BlockingQueue<Integer> arrived = new ArrayBlockingQueue<>(256);

    Arrivals() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(event -> {
            arrived.offer(event.getID());
            return false;
        });
        Toolkit.getDefaultToolkit()
                .addAWTEventListener(event -> arrived.offer(event.getID()), AWTEvent.MOUSE_EVENT_MASK);
    }

    /**
     * Sends input, and waits until events with these ids have reached the Swing thread in this order.
     *
     * @param ids ids such as {@link MouseEvent#MOUSE_RELEASED}
     */
    void await(Runnable input, int... ids) {
        arrived.clear();
        input.run();
        Toolkit.getDefaultToolkit().sync();
        try {
            for (int next = 0; next < ids.length; ) {
                Integer id = arrived.poll(WAIT_MILLIS, TimeUnit.MILLISECONDS);
                if (id == null) {
                    return;
                }
                if (id == ids[next]) {
                    next++;
                }
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
