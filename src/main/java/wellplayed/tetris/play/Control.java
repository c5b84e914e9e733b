package wellplayed.tetris.play;

import java.util.Locale;
import wellplayed.tetris.game.TetrisGame;

/** An action that a key or a gamepad button can be bound to. */
public enum Control {
    LEFT(TetrisGame.LEFT),
    RIGHT(TetrisGame.RIGHT),
    SOFT_DROP(TetrisGame.SOFT_DROP),
    HARD_DROP(TetrisGame.HARD_DROP),
    CLOCKWISE(TetrisGame.ROTATE),
    COUNTER_CLOCKWISE(TetrisGame.ROTATE_BACK),
    HALF_TURN(TetrisGame.HALF_TURN),
    HOLD(TetrisGame.HOLD),
    FASTER(TetrisGame.FASTER),
    /** Moves the brick up. Only practice has a key for it, so it is handled as a command to the window. */
    UP,
    PAUSE,
    NEW_GAME,
    RESTART,
    HINT,
    REVIEW,
    MUTE,
    FULL_SCREEN;

    private static final int NO_MOVE = -1;

    private final int move;

    Control() {
        this(NO_MOVE);
    }

    Control(int move) {
        this.move = move;
    }

    /** Tells whether this is a move of the game, and not a command to the window. */
    public boolean isMove() {
        return move != NO_MOVE;
    }

    boolean isRotation() {
        return isRotation(move);
    }

    static boolean isRotation(int move) {
        return move == TetrisGame.ROTATE || move == TetrisGame.ROTATE_BACK || move == TetrisGame.HALF_TURN;
    }

    public int move() {
        return move;
    }

    /** Returns the name that the settings file and the resource bundle use. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
