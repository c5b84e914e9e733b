package wellplayed.faceup.ui;

import java.time.Duration;
import wellplayed.theme.Appearance;

/** The clock of one movement on the table. With reduced motion, every movement is over as soon as it starts. */
final class Motion {
    private final long nanos;
    private long end = System.nanoTime();

    Motion(Duration length) {
        nanos = length.toNanos();
    }

    void startAfter(Duration delay) {
        end = System.nanoTime() + delay.toNanos() + nanos;
    }

    /** Returns 0 until the movement begins, and 1 once it has ended or if it was never started. */
    double progress() {
        double left = (double) (end - System.nanoTime()) / nanos;
        return Appearance.isMotionReduced() ? 1 : Math.max(0, Math.min(1, 1 - left));
    }

    /** Returns a value that rises from 0 to 1 in the middle of the movement, and falls back to 0. */
    double arc() {
        double progress = progress();
        return progress < 1 ? Math.sin(progress * Math.PI) : 0;
    }

    boolean isOver() {
        return progress() == 1;
    }
}
