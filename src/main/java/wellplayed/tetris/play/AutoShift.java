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

    /** Starts the DAS delay. The phase is how much of the current step had passed at the press, from 0 to 1. */
    void press(Control shift, double phase, Handling handling) {
        held.push(shift);
        untilRepeat = (long) handling.dasMillis() * MILLISECOND + Math.round(phase * STEP);
    }

    void release(Control shift, Handling handling) {
        if (held.peek() == shift) {
            untilRepeat = handling.dasAfterSwitch() ? (long) handling.dasMillis() * MILLISECOND : 0;
        }
        held.remove(shift);
    }

    /** Advances one step without moving the brick, so that a key held during the countdown charges DAS. */
    void charge() {
        untilRepeat = Math.max(0, untilRepeat - STEP);
    }

    /** Advances one step, and makes the repeats that are due in it. */
    void act(TetrisGame game, Handling handling) {
        Control shift = held.peek();
        if (shift == null) {
            return;
        }
        int right = shift == Control.LEFT ? -1 : 1;
        untilRepeat = Math.max(untilRepeat - STEP, 1 + TOLERANCE - STEP);
        while (untilRepeat <= TOLERANCE && game.canMove(right, 0)) {
            game.makeMove(Move.repeated(shift.move()));
            untilRepeat += (long) handling.arrMillis() * MILLISECOND;
        }
        if (untilRepeat <= TOLERANCE) {
            untilRepeat = STEP; // The brick is blocked. Try again in the next step, with no repeats saved up.
        }
    }
}
