package wellplayed.tetris.rules;

/** The brief's hardness levels, each with the speed that a classic game starts at. Internal. */
public enum Hardness {
    EASY(1),
    MEDIUM(3),
    HARD(6),
    EXPERT(9);

    private final int level;

    Hardness(int level) {
        this.level = level;
    }

    public int level() {
        return level;
    }
}
