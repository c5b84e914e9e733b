package wellplayed.tetris.rules;

/** The target that ends a game, such as 40 lines. A game can also end by topping out. Internal. */
public record Goal(Measure measure, int amount) {
    /** The goal of a game that ends only by topping out. */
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
