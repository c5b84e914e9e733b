package wellplayed.tetris.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;

/**
 * Turns key presses and releases into moves. A press acts at once. Held keys repeat in {@link #act}, at the rates of
 * the player's {@link Handling} and not at the operating system's.
 */
public final class KeyController implements Controller {
    /** How long a hard drop is ignored after a brick has locked without one: 0.1 s. */
    private static final int DROP_GUARD_STEPS = 6;

    private static final int COUNTDOWN_FROM = 3;
    private static final int STEPS_PER_COUNT = 24;

    private final AutoShift shifts = new AutoShift();
    private final SoftDrop softDrop = new SoftDrop();
    private final SpawnKeys spawnKeys = new SpawnKeys();
    private Handling handling = Handling.DEFAULT;

    private int bricksSeen;
    private long dropGuardEnd;
    private int countdownSteps;
    private boolean justCountedDown;
    private Consumer<Countdown> onCount = count -> {};

    public void setHandling(Handling handling) {
        this.handling = handling;
    }

    /**
     * Makes the move for a key press, unless the countdown is running. Call it once for each press of a key, even if
     * another key for the same control is down, and never for the operating system's repeats.
     *
     * @param phase how much of the current step has passed, from 0 to 1
     */
    public void press(Control control, TetrisGame game, double phase) {
        catchUp(game);
        spawnKeys.press(control, countdownSteps == 0);
        if (control == Control.LEFT || control == Control.RIGHT) {
            shifts.press(control, phase, handling);
        } else if (control == Control.SOFT_DROP) {
            softDrop.press();
        }
        tap(control.move(), game);
        if (control == Control.SOFT_DROP && countdownSteps == 0) {
            softDrop.sinkIfInstant(game, handling);
        }
    }

    /** Makes a move that leaves no key down, such as one by the mouse. The countdown and the drop guard apply. */
    public void tap(int move, TetrisGame game) {
        catchUp(game);
        boolean guarded = move == TetrisGame.HARD_DROP
                && handling.has(Handling.Option.DROP_GUARD)
                && game.getTally().steps() < dropGuardEnd;
        if (countdownSteps == 0 && !guarded) {
            spawnKeys.cancel();
            make(move, game);
            catchUp(game);
        }
    }

    private void make(int move, TetrisGame game) {
        boolean swaps = move == TetrisGame.HOLD && game.canHold();
        game.makeMove(move);
        if (move == TetrisGame.HARD_DROP) {
            afterLock(game);
        } else if (swaps) {
            afterSpawn(game);
        } else if (Control.isRotation(move)) {
            shifts.cut(handling);
        }
    }

    /** Ends a control's repeats. Call it when the last of its keys is released. */
    public void release(Control control) {
        shifts.release(control, handling);
        spawnKeys.release(control);
        if (control == Control.SOFT_DROP) {
            softDrop.release();
        }
    }

    public void releaseAll() {
        List.of(Control.values()).forEach(this::release);
    }

    /** Switches to another game, resetting the drop guard and the countdown. Keys that are down stay down. */
    public void switchTo(TetrisGame game) {
        bricksSeen = game.getTally().bricks();
        dropGuardEnd = 0;
        justCountedDown = false;
        countdownSteps = 0;
        spawnKeys.cancel();
    }

    /** Starts a countdown from 3. The game is paused meanwhile, but held keys charge DAS, IRS and IHS. */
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
        spawnKeys.step();
        justCountedDown = true;
        if (--countdownSteps % STEPS_PER_COUNT == 0) {
            onCount.accept(new Countdown(countdownSteps / STEPS_PER_COUNT));
        }
        return true;
    }

    @Override
    public void act(TetrisGame game) {
        spawnKeys.step();
        catchUp(game);
        if (handling.has(Handling.Option.SOFT_DROP_FIRST)) {
            softDrop.act(game, handling);
            catchUp(game);
            shifts.act(game, handling, () -> softDrop.sinkIfInstant(game, handling));
        } else {
            shifts.act(game, handling, () -> {});
            softDrop.act(game, handling);
        }
    }

    /** Notices a lock without a hard drop and the end of the countdown, and lets held keys act on the new brick. */
    private void catchUp(TetrisGame game) {
        if (countdownSteps > 0) {
            return;
        }
        if (game.getTally().bricks() != bricksSeen) {
            dropGuardEnd = game.getTally().steps() + DROP_GUARD_STEPS;
            afterLock(game);
        } else if (justCountedDown) {
            spawnKeys.spawned(game, handling);
        }
        justCountedDown = false;
        for (Optional<Control> key = spawnKeys.takeDue(); key.isPresent(); key = spawnKeys.takeDue()) {
            make(key.get().move(), game);
        }
    }

    private void afterLock(TetrisGame game) {
        bricksSeen = game.getTally().bricks();
        softDrop.afterLock(game);
        afterSpawn(game);
    }

    private void afterSpawn(TetrisGame game) {
        shifts.cut(handling);
        spawnKeys.spawned(game, handling);
    }

    /** One number of the countdown before a game. The game starts at 0. */
    public record Countdown(int number) implements GameEvent {}
}
