package wellplayed.tetris.rules;

import java.util.function.BooleanSupplier;

/**
 * Decides when the falling brick moves down and when it locks. Time passes in steps of 1/60 s. In each step, the game
 * calls {@link #fell()} for every row that is due, and then {@link #tick}. Each game has its own instance. Internal.
 */
public interface Gravity {
    int STEPS_PER_SECOND = 60;

    /** One row, in the unit of {@link #speed}. */
    int ROW = 65_536;

    /** Resets the timers for a brick that has spawned at this height. */
    void restart(int y);

    /** Tells whether the brick must fall a row now. {@code resting} tells whether it lies on the stack or the floor. */
    boolean isDue(int level, BooleanSupplier resting);

    /** Records that gravity has tried to move the brick down a row, whether or not it had room. */
    void fell();

    /** Records that the brick has moved to this height. {@code steered} is true for a shift or a rotation. */
    default void moved(int y, boolean steered) {}

    /** Ends a step, and tells whether the brick locks now. */
    boolean tick(int level, BooleanSupplier resting);

    /** Returns an independent gravity with the same timers, for trying moves out. */
    Gravity copy();

    /** Returns how far a brick falls in a step, in 1/65536 of a row. */
    int speed(int level);
}
