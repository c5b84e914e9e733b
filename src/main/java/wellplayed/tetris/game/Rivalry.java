package wellplayed.tetris.game;

/** The move codes by which a rival's game acts on this one. In a mode without a rival they do nothing. */
public final class Rivalry {
    /** The {@linkplain Move#kind kind} of the moves that {@link #attack} returns. */
    public static final int ATTACK = 11;

    /** The rival has lost, so this game is won. */
    public static final int RIVAL_OUT = 12;

    /** The largest attack that is accepted. A larger one, which would fill any well, is cut to this size. */
    static final int MAX_ROWS = 40;

    /** The most waiting rows that rise after one brick. Internal. */
    public static final int MAX_ROWS_PER_LOCK = 8;

    private Rivalry() {}

    /** Returns the move that queues this many rows of garbage, all with their hole in the same column. */
    public static int attack(int rows) {
        return Move.of(ATTACK, Math.min(rows, MAX_ROWS));
    }
}
