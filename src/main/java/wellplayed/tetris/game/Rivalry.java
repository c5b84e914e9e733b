package wellplayed.tetris.game;

/** The moves by which a rival's game acts on this one. In a mode without a rival they do nothing. */
public final class Rivalry {
    /** The kind of {@link #attack}. */
    public static final int ATTACK = 11;

    /** The rival is out, so this game is won. */
    public static final int RIVAL_OUT = 12;

    /** More rows than any clear sends. */
    static final int MOST_ROWS = 40;

    private Rivalry() {}

    /** So many rows of garbage, with one hole for all, start to wait. */
    public static int attack(int rows) {
        return Move.of(ATTACK, rows);
    }
}
