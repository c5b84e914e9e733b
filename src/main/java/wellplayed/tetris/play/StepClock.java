package wellplayed.tetris.play;

import java.util.function.LongSupplier;
import wellplayed.tetris.rules.Gravity;

/** Counts the steps that are due by the time that has passed, however unevenly it is asked. */
public final class StepClock {
    /** How often a timer should ask. It is well under a step, so that none is played much later than it is due. */
    public static final int POLL_MILLIS = 4;

    private static final long NANOS_PER_SECOND = 1_000_000_000L;

    /** A longer stall is forgiven, since the player could not see or steer during it. */
    private static final int MOST_STEPS_AT_ONCE = 15;

    private final LongSupplier nanoTime;
    private long start;
    private long stepsTaken;

    public StepClock(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        restart();
    }

    /** Counts from now, as after a pause. */
    public void restart() {
        start = nanoTime.getAsLong();
        stepsTaken = 0;
    }

    /** Returns how many steps to play now, and counts them as played. */
    public int takeDueSteps() {
        long steps = (nanoTime.getAsLong() - start) * Gravity.STEPS_PER_SECOND / NANOS_PER_SECOND;
        long due = steps - stepsTaken;
        stepsTaken = steps;
        return (int) Math.min(due, MOST_STEPS_AT_ONCE);
    }

    /** Returns how much of the current step has passed, from 0 to 1. */
    public double phase() {
        double steps = (double) (nanoTime.getAsLong() - start) * Gravity.STEPS_PER_SECOND / NANOS_PER_SECOND;
        return Math.min(1, steps - stepsTaken);
    }
}
