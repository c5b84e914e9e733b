package wellplayed.tetris.play;

import java.util.function.LongSupplier;
import wellplayed.tetris.rules.Gravity;

/** Converts real time to a number of fixed steps of 1/60 s, however irregularly it is polled. */
public final class StepClock {
    /** How often a timer should poll. It is much shorter than a step, so that no step is played very late. */
    public static final int POLL_MILLIS = 4;

    private static final long NANOS_PER_SECOND = 1_000_000_000L;

    /** After a stall, steps beyond this many are skipped, since the player could not see or react meanwhile. */
    private static final int MAX_CATCH_UP_STEPS = 15;

    private final LongSupplier nanoTime;
    private long start;
    private long stepsTaken;

    public StepClock(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        restart();
    }

    /** Starts counting from now. Call it after a pause. */
    public void restart() {
        start = nanoTime.getAsLong();
        stepsTaken = 0;
    }

    /** Returns how many steps to play now, and counts them as played. */
    public int takeDueSteps() {
        long steps = (nanoTime.getAsLong() - start) * Gravity.STEPS_PER_SECOND / NANOS_PER_SECOND;
        long due = steps - stepsTaken;
        stepsTaken = steps;
        return (int) Math.min(due, MAX_CATCH_UP_STEPS);
    }

    /** Returns how much of the current step has passed, from 0 to 1. */
    public double phase() {
        double steps = (double) (nanoTime.getAsLong() - start) * Gravity.STEPS_PER_SECOND / NANOS_PER_SECOND;
        return Math.min(1, steps - stepsTaken);
    }
}
