package wellplayed.tetris.rules;

/**
 * What ends a game, other than a full well. Internal.
 *
 * @param amount how much of the measure ends it
 */
public record Goal(Measure measure, int amount) {
    /** The goal of a game that only a full well ends. */
    public static final Goal NONE = new Goal(Measure.NOTHING, 1);

    /** What a goal counts. */
    public enum Measure {
        NOTHING,
        LINES,
        STEPS,
        GARBAGE_ROWS,
        BRICKS
    }
}
