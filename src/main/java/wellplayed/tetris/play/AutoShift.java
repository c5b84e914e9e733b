package wellplayed.tetris.play;

import java.util.ArrayDeque;
import java.util.Deque;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;

/**
 * Auto-repeat for the left and right keys. A held key waits for the DAS delay, and then repeats at the ARR interval. If
 * both keys are held, the one that was pressed last applies.
 */
final class AutoShift {
    /** Time is counted in thirds of a millisecond, so that a step of 1/60 s is a whole number too. */
    private static final int MILLISECOND = 3;

    private static final int STEP = 50;

    /** A tolerance that makes a setting of 167 ms mean ten steps, which last only 166.67 ms. */
    private static final int TOLERANCE = 1;

    private final Deque<Control> held = new ArrayDeque<>();
    private long untilRepeat;

    /** What is left of the DAS cut delay. */
    private long untilCutEnds;

    /** Whether the DAS delay of the direction that applies has passed. */
    private boolean charged;

    /**
     * Starts the DAS delay, unless a second key takes over a direction that is already repeating. The phase is how much
     * of the current step had passed at the press, from 0 to 1.
     */
    void press(Control shift, double phase, Handling handling) {
        if (held.peek() != shift || !charged) {
            held.remove(shift);
            held.push(shift);
            waitFor((long) handling.dasMillis() * MILLISECOND + Math.round(phase * STEP));
            untilCutEnds = 0;
        }
    }

    void release(Control shift, Handling handling) {
        if (held.peek() == shift) {
            waitFor(handling.has(Handling.Option.DAS_AFTER_SWITCH) ? (long) handling.dasMillis() * MILLISECOND : 0);
        }
        held.remove(shift);
    }

    private void waitFor(long delay) {
        untilRepeat = delay;
        charged = false;
    }

    /** Pauses the repeats for the DAS cut delay. A DAS delay that is running goes on meanwhile. */
    void cut(Handling handling) {
        untilCutEnds = (long) handling.dasCutMillis() * MILLISECOND;
    }

    /** Advances one step without moving the brick, so that a key held during the countdown charges DAS. */
    void charge() {
        untilRepeat = Math.max(0, untilRepeat - STEP);
    }

    /** Advances one step and makes the repeats that are due in it, running {@code afterShift} after each. */
    void act(TetrisGame game, Handling handling, Runnable afterShift) {
        Control shift = held.peek();
        if (shift == null) {
            return;
        }
        int right = shift == Control.LEFT ? -1 : 1;
        untilRepeat = Math.max(untilRepeat - STEP, 1 + TOLERANCE - STEP);
        charged |= untilRepeat <= TOLERANCE;
        if (untilCutEnds > 0) {
            untilCutEnds -= STEP;
            untilRepeat = Math.max(untilRepeat, untilCutEnds);
        }
        while (untilRepeat <= TOLERANCE && game.canMove(right, 0)) {
            game.makeMove(Move.repeated(shift.move()));
            afterShift.run();
            untilRepeat += interval(handling.arrMillis());
        }
        if (untilRepeat <= TOLERANCE) {
            untilRepeat = STEP; // The brick is blocked. Try again in the next step, with no repeats saved up.
        }
    }

    /** Rounds an interval that is nearly a whole number of steps, such as 33 ms, so that its repeats come evenly. */
    private static long interval(int millis) {
        long exact = (long) millis * MILLISECOND;
        long wholeSteps = (exact + STEP / 2) / STEP * STEP;
        return Math.abs(exact - wholeSteps) <= TOLERANCE ? wholeSteps : exact;
    }
}
