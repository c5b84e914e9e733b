package wellplayed.widget;

import javax.swing.Timer;

/** What happens once, after a while. */
public final class Later {
    private Later() {}

    /** Runs an action on the Swing thread after so many milliseconds. */
    public static void run(int millis, Runnable action) {
        Timer timer = new Timer(millis, event -> action.run());
        timer.setRepeats(false);
        timer.start();
    }
}
