package wellplayed.tetris.rules;

/** Counts the clears that a player is proud of. Internal. */
public record Highlights(int tetrises, int spins, int longestCombo) {
    public static final Highlights NONE = new Highlights(0, 0, 0);

    public Highlights after(Clear clear) {
        if (clear.lines() == 0) {
            return this;
        }
        int tetris = clear.lines() >= Clear.MOST_LINES ? 1 : 0;
        int spin = clear.spin() == Spin.NONE ? 0 : 1;
        return new Highlights(tetrises + tetris, spins + spin, Math.max(longestCombo, clear.combo()));
    }
}
