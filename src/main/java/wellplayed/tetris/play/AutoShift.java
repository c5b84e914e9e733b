package wellplayed.tetris.play;

import java.util.ArrayDeque;
import java.util.Deque;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;

/** The two shift keys: the one pressed last counts, waits DAS, and then repeats every ARR. */
final class AutoShift {
    /** Time is counted in thirds of a millisecond, in which both a step and a setting are whole numbers. */
    private static final int MILLISECOND = 3;

    private static final int STEP = 50;

    /** Lets 167 ms mean ten steps, which are a third of a millisecond less. */
    private static final int SLACK = 1;

    private final Deque<Control> held = new ArrayDeque<>();
    private long untilRepeat;

    /** Starts the wait for a key that went down when this much of the step had passed. */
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

    /** Lets a step pass without moving, so that a key held before the start is ready at the start. */
    void charge() {
        untilRepeat = Math.max(0, untilRepeat - STEP);
    }

    /** Lets a step pass, and makes the repeats that fall into it. */
    void act(TetrisGame game, Handling handling) {
        Control shift = held.peek();
        if (shift == null) {
            return;
        }
        int right = shift == Control.LEFT ? -1 : 1;
        untilRepeat = Math.max(untilRepeat - STEP, 1 + SLACK - STEP);
        while (untilRepeat <= SLACK && game.canMove(right, 0)) {
            game.makeMove(Move.repeated(shift.move()));
            untilRepeat += (long) handling.arrMillis() * MILLISECOND;
        }
        if (untilRepeat <= SLACK) {
            untilRepeat = STEP; // Against a wall: ready for the next step, with no repeats saved up.
        }
    }
}
