package wellplayed.tetris.game;

/**
 * Packs and unpacks move codes. The low six bits of a code are its kind, such as {@link TetrisGame#LEFT}. The other
 * bits are its operand, such as the number of rows of an attack.
 */
public final class Move {
    private static final int KIND_BITS = 6;
    static final int KINDS = 1 << KIND_BITS;

    /** The largest operand that a code can hold. */
    public static final int MAX_OPERAND = Integer.MAX_VALUE >> KIND_BITS;

    private Move() {}

    public static int of(int kind, int operand) {
        return operand << KIND_BITS | kind;
    }

    public static int kind(int code) {
        return code & (KINDS - 1);
    }

    public static int operand(int code) {
        return code >>> KIND_BITS;
    }

    /** Returns the code of a shift or soft drop that a held key repeats. It does not count as a key press. */
    public static int repeated(int kind) {
        return of(kind, 1);
    }

    /** Tells whether the player pressed a key to move, drop or hold the brick. */
    public static boolean isKeyPress(int code) {
        return isSteering(code)
                || code == TetrisGame.SOFT_DROP
                || code == TetrisGame.HARD_DROP
                || code == TetrisGame.HOLD;
    }

    /** Tells whether the player pressed a key to shift or rotate the brick. */
    public static boolean isSteering(int code) {
        return switch (code) {
            case TetrisGame.LEFT, TetrisGame.RIGHT, TetrisGame.ROTATE, TetrisGame.ROTATE_BACK, TetrisGame.HALF_TURN ->
                true;
            default -> false;
        };
    }
}
