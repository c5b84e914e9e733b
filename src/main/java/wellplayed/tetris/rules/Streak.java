package wellplayed.tetris.rules;

/**
 * A player's current combo and back-to-back (B2B) chain. The game, the bot and the coach all use this. Internal.
 *
 * @param combo how many consecutive bricks, ending with the last one, have cleared lines
 * @param hardClears how many consecutive clears, ending with the last one, {@linkplain Scoring#keepsChain kept the chain}
 */
public record Streak(int combo, int hardClears) {
    public static final Streak NONE = new Streak(0, 0);

    /** Tells whether a Tetris or a T-spin clear would now be back-to-back. */
    public boolean isBackToBackReady() {
        return hardClears > 0;
    }

    /** Returns the result of the next brick if it clears this many lines, which may be 0, with this spin. */
    public Clear clear(Scoring scoring, int lines, Spin spin, boolean perfect) {
        boolean backToBack = isBackToBackReady() && scoring.keepsChain(lines, spin, perfect);
        return new Clear(lines, spin, backToBack, lines > 0 ? combo : 0, perfect);
    }

    /** Returns the streak after the next brick. A brick that clears nothing ends the combo, but not the B2B chain. */
    public Streak after(Scoring scoring, int lines, Spin spin, boolean perfect) {
        if (lines == 0) {
            return combo == 0 ? this : new Streak(0, hardClears);
        }
        return new Streak(combo + 1, scoring.keepsChain(lines, spin, perfect) ? hardClears + 1 : 0);
    }
}
