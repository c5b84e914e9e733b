package wellplayed.tetris.rules;

import java.util.function.BooleanSupplier;

/**
 * When the falling brick steps down and when it locks. Each game has one of its own, since it counts steps. In a step,
 * the game calls {@link #fell()} for each row that is due, and then {@link #tick}. Internal.
 */
public interface Gravity {
    /** The steps in a second. */
    int STEPS_PER_SECOND = 60;

    /** One row, in the unit of {@link #speed}. */
    int ROW = 65_536;

    /** Starts afresh for a brick that has appeared at this height. */
    void restart(int y);

    /** Tells whether the brick must step down now. */
    boolean isDue(int level, BooleanSupplier resting);

    /** Notes that gravity has pulled the brick, whether or not it could follow. */
    void fell();

    /** Notes that the brick has moved to this height: by a shift or a turn if {@code steered}, and else straight. */
    default void moved(int y, boolean steered) {}

    /** Ends a step, and tells whether the brick locks now. */
    boolean tick(int level, BooleanSupplier resting);

    /** Returns how far a brick falls in a step, in 1/65536 of a row. */
    int speed(int level);
}
