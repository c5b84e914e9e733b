package wellplayed.tetris.rules;

/** The speeds that a classic game can start from. Internal. */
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
