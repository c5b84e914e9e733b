package wellplayed.tetris.play;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Well;

/**
 * Turns key presses and releases into moves. A press acts at once. Held keys repeat in {@link #act}, at the rates of
 * the player's {@link Handling} and not at the operating system's.
 */
public final class KeyController implements Controller {
    /** How long a hard drop is ignored after a brick has locked without one: 0.1 s. */
    private static final int DROP_GUARD_STEPS = 6;

    private static final int COUNTDOWN_FROM = 3;
    private static final int STEPS_PER_COUNT = 24;

    private final Set<Control> held = EnumSet.noneOf(Control.class);
    private final AutoShift shifts = new AutoShift();
    private Handling handling = Handling.DEFAULT;
    private boolean softDropping;
    private long softDropProgress;
    private int bricksSeen;
    private long dropGuardEnd;
    private int countdownSteps;
    private Consumer<Countdown> onCount = count -> {};

    public void setHandling(Handling handling) {
        this.handling = handling;
    }

    /**
     * Makes the move for a key press, unless the key was already down or the countdown is running.
     *
     * @param phase how much of the current step has passed, from 0 to 1
     */
    public void press(Control control, TetrisGame game, double phase) {
        checkForLock(game);
        if (!markHeld(control, phase) || countdownSteps > 0) {
            return;
        }
        if (control != Control.HARD_DROP) {
            game.makeMove(control.move());
        } else if (!handling.dropGuard() || game.getTally().steps() >= dropGuardEnd) {
            game.makeMove(control.move());
            bricksSeen = game.getTally().bricks();
            stopSoftDropThatLocks(game);
        }
    }

    /** Records that a key is down, without making its move, and tells whether it was up before. */
    private boolean markHeld(Control control, double phase) {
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

    /** Switches to another game, resetting the drop guard and the countdown. Keys that are down stay down. */
    public void switchTo(TetrisGame game) {
        bricksSeen = game.getTally().bricks();
        dropGuardEnd = 0;
        countdownSteps = 0;
    }

    /** Starts a countdown from 3. The game is paused meanwhile, but a held direction charges DAS. */
    public void countDown(Consumer<Countdown> listener) {
        countdownSteps = COUNTDOWN_FROM * STEPS_PER_COUNT;
        onCount = listener;
        onCount.accept(new Countdown(COUNTDOWN_FROM));
    }

    @Override
    public void step(TetrisGame game) {
        if (!stepCountdown()) {
            Controller.super.step(game);
        }
    }

    /** Advances the countdown by a step, and tells whether it was running. If it was, the game must skip this step. */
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
        checkForLock(game);
        shifts.act(game, handling);
        if (softDropping) {
            repeatSoftDrop(game);
        }
    }

    private void repeatSoftDrop(TetrisGame game) {
        // Gravity also moves the brick, so the key adds only (factor - 1) times the fall speed.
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

    /** Starts the drop guard if a brick has locked without a hard drop since the last call. */
    private void checkForLock(TetrisGame game) {
        if (game.getTally().bricks() != bricksSeen) {
            bricksSeen = game.getTally().bricks();
            dropGuardEnd = game.getTally().steps() + DROP_GUARD_STEPS;
            stopSoftDropThatLocks(game);
        }
    }

    /** If soft drop locks bricks, a held key would lock one after another, so each brick needs a new press. */
    private void stopSoftDropThatLocks(TetrisGame game) {
        softDropping &= !softDropLocks(game);
    }

    private static boolean softDropLocks(TetrisGame game) {
        return !game.getSetup().rules().has(Property.LOCK_DELAY);
    }

    /** One number of the countdown before a game. The game starts at 0. */
    public record Countdown(int number) implements GameEvent {}
}
