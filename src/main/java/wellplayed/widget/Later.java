package wellplayed.widget;

import javax.swing.Timer;

/** A one-shot Swing timer. */
public final class Later {
    private Later() {}

    /** Runs an action once, on the event thread, after a delay. */
    public static void run(int millis, Runnable action) {
        Timer timer = new Timer(millis, event -> action.run());
        timer.setRepeats(false);
        timer.start();
    }
}
