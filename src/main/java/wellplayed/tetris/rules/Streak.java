package wellplayed.tetris.rules;

/**
 * The combo and the back-to-back chain that a player has going. The game, the bot and the coach all advance them here.
 * Internal.
 *
 * @param combo how many bricks in a row, up to the last one, have cleared lines
 * @param hardClears how many clears in a row, up to the last one, were {@linkplain Clear#isHard hard}
 */
public record Streak(int combo, int hardClears) {
    public static final Streak NONE = new Streak(0, 0);

    /** Tells whether a hard clear would now be back to back. */
    public boolean isBackToBackReady() {
        return hardClears > 0;
    }

    /** Returns what the next brick achieves if it clears so many lines, perhaps none, with this spin. */
    public Clear clear(int lines, Spin spin, boolean perfect) {
        return new Clear(lines, spin, isBackToBackReady() && Clear.isHard(lines, spin), lines > 0 ? combo : 0, perfect);
    }

    /** Returns the streak after that brick. One that clears nothing ends the combo, but not the back-to-back chain. */
    public Streak after(int lines, Spin spin) {
        if (lines == 0) {
            return combo == 0 ? this : new Streak(0, hardClears);
        }
        return new Streak(combo + 1, Clear.isHard(lines, spin) ? hardClears + 1 : 0);
    }
}
