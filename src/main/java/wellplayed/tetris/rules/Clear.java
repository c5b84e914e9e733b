package wellplayed.tetris.rules;

/**
 * The result of locking a brick.
 *
 * @param lines the number of rows that it cleared, which may be 0
 * @param backToBack whether both this clear and the one before it are {@linkplain #isHard hard}. Under league rules,
 *     a perfect clear counts too
 * @param combo how many consecutive bricks cleared rows just before this one, or 0 if this one cleared none
 * @param perfect whether it left the well empty
 */
public record Clear(int lines, Spin spin, boolean backToBack, int combo, boolean perfect) {
    /** The most rows that one brick can complete. */
    public static final int MOST_LINES = 4;

    /** Tells whether a clear is hard, and so counts for back-to-back (B2B): a Tetris, or a spin that clears rows. */
    public static boolean isHard(int lines, Spin spin) {
        return lines >= MOST_LINES || (lines > 0 && spin != Spin.NONE);
    }
}
