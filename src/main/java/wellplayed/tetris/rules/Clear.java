package wellplayed.tetris.rules;

/**
 * What a brick achieved when it locked.
 *
 * @param lines the rows that it cleared, perhaps none
 * @param backToBack whether this is a hard clear and the last clear before it was one too
 * @param combo how many bricks in an unbroken run just before this one cleared too
 * @param perfect whether it left the well empty
 */
public record Clear(int lines, Spin spin, boolean backToBack, int combo, boolean perfect) {
    /** The most rows that one brick can complete. */
    public static final int MOST_LINES = 4;

    /** Tells whether so many lines with this spin are a hard clear: four lines, or any by a T-spin. */
    public static boolean isHard(int lines, Spin spin) {
        return lines >= MOST_LINES || (lines > 0 && spin != Spin.NONE);
    }
}
