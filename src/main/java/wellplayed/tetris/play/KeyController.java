package wellplayed.tetris.play;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Well;

/** Turns presses and releases into moves, with auto-repeat of our own. A press acts at once; repeats wait for a step. */
public final class KeyController implements Controller {
    /** How long a hard drop is ignored after a brick has locked by itself: about 0.1 s. */
    private static final int GUARD_STEPS = 6;

    private static final int COUNTS = 3;
    private static final int STEPS_PER_COUNT = 24;

    private final Set<Control> held = EnumSet.noneOf(Control.class);
    private final AutoShift shifts = new AutoShift();
    private Handling handling = Handling.DEFAULT;
    private boolean softDropping;
    private long softDropProgress;
    private int bricksSeen;
    private long guardEnd;
    private int countdownSteps;
    private Consumer<Countdown> onCount = count -> {};

    public void setHandling(Handling handling) {
        this.handling = handling;
    }

    /**
     * Makes the move of a key that has gone down.
     *
     * @param phase how much of the current step has passed, from 0 to 1
     */
    public void press(Control control, TetrisGame game, double phase) {
        noticeLock(game);
        if (!hold(control, phase) || countdownSteps > 0) {
            return;
        }
        if (control != Control.HARD_DROP) {
            game.makeMove(control.move());
        } else if (!handling.dropGuard() || game.getTally().steps() >= guardEnd) {
            game.makeMove(control.move());
            bricksSeen = game.getTally().bricks();
            stopSoftDropThatLocks(game);
        }
    }

    /** Notes that a key is down, without its move, and tells whether it was up before. */
    private boolean hold(Control control, double phase) {
        if (!held.add(control)) {
            return false;
        }
        if (control == Control.LEFT || control == Control.RIGHT) {
            shifts.press(control, phase, handling);
        } else if (control == Control.SOFT_DROP) {
            softDropping = true;
            softDropProgress = 0;
        }
        return true;
    }

    public void release(Control control) {
        held.remove(control);
        shifts.release(control, handling);
        softDropping &= control != Control.SOFT_DROP;
    }

    public void releaseAll() {
        List.copyOf(held).forEach(this::release);
    }

    /** Forgets the last game's locks. Keys that are down stay down. */
    public void turnTo(TetrisGame game) {
        bricksSeen = game.getTally().bricks();
        guardEnd = 0;
        countdownSteps = 0;
    }

    /** Keeps the game still for a few steps, in which a held shift charges. */
    public void countDown(Consumer<Countdown> listener) {
        countdownSteps = COUNTS * STEPS_PER_COUNT;
        onCount = listener;
        onCount.accept(new Countdown(COUNTS));
    }

    @Override
    public void step(TetrisGame game) {
        if (!stepCountdown()) {
            Controller.super.step(game);
        }
    }

    /** Spends a step on the countdown, and tells whether there was one. If so, the game must not be played in this step. */
    public boolean stepCountdown() {
        if (countdownSteps == 0) {
            return false;
        }
        shifts.charge();
        if (--countdownSteps % STEPS_PER_COUNT == 0) {
            onCount.accept(new Countdown(countdownSteps / STEPS_PER_COUNT));
        }
        return true;
    }

    @Override
    public void act(TetrisGame game) {
        noticeLock(game);
        shifts.act(game, handling);
        if (softDropping) {
            repeatSoftDrop(game);
        }
    }

    private void repeatSoftDrop(TetrisGame game) {
        // Gravity acts as well, so the key adds one gravity less than its factor.
        softDropProgress += handling.softDropFactor() == 0
                ? (long) Gravity.ROW * (game.fetchRows() + Well.HIDDEN_ROWS)
                : (long) game.getFallSpeed() * (handling.softDropFactor() - 1);
        if (softDropProgress >= Gravity.ROW && !game.canMove(0, -1) && softDropLocks(game)) {
            game.makeMove(Move.repeated(TetrisGame.SOFT_DROP));
        } else {
            for (; softDropProgress >= Gravity.ROW && game.canMove(0, -1); softDropProgress -= Gravity.ROW) {
                game.makeMove(Move.repeated(TetrisGame.SOFT_DROP));
            }
        }
        softDropProgress %= Gravity.ROW;
    }

    /** Reacts to a brick that has locked without a hard drop. */
    private void noticeLock(TetrisGame game) {
        if (game.getTally().bricks() != bricksSeen) {
            bricksSeen = game.getTally().bricks();
            guardEnd = game.getTally().steps() + GUARD_STEPS;
            stopSoftDropThatLocks(game);
        }
    }

    /** Where soft drop locks, a key left down would bury brick after brick, so each needs a press of its own. */
    private void stopSoftDropThatLocks(TetrisGame game) {
        softDropping &= !softDropLocks(game);
    }

    private static boolean softDropLocks(TetrisGame game) {
        return !game.getSetup().rules().has(Property.LOCK_DELAY);
    }
}
