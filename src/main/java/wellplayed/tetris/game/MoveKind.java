package wellplayed.tetris.game;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Errors;

/** Every kind of move, with its effect on a game and the largest operand that it accepts. Internal. */
public enum MoveKind {
    DOWN(TetrisGame.DOWN, Effect.PLAY, 0),
    LEFT(TetrisGame.LEFT, Effect.PLAY, 1),
    RIGHT(TetrisGame.RIGHT, Effect.PLAY, 1),
    ROTATE(TetrisGame.ROTATE, Effect.PLAY, 0),
    ROTATE_BACK(TetrisGame.ROTATE_BACK, Effect.PLAY, 0),
    HALF_TURN(TetrisGame.HALF_TURN, Effect.PLAY, 0),
    SOFT_DROP(TetrisGame.SOFT_DROP, Effect.PLAY, 1),
    HARD_DROP(TetrisGame.HARD_DROP, Effect.PLAY, 0),
    HOLD(TetrisGame.HOLD, Effect.PLAY, 0),
    FASTER(TetrisGame.FASTER, Effect.PLAY, 0),
    TICK(TetrisGame.TICK, Effect.PLAY, 0),
    ATTACK(Rivalry.ATTACK, Effect.RIVAL, Rivalry.MAX_ROWS),
    RIVAL_OUT(Rivalry.RIVAL_OUT, Effect.RIVAL, 0),
    UP(TetrisGame.UP, Effect.ASSIST, 0),
    HINT(TetrisGame.HINT, Effect.ASSIST, 0),
    GRAVITY(Edit.GRAVITY, Effect.ASSIST, 1),
    TIMED_GARBAGE(Edit.TIMED_GARBAGE, Effect.ASSIST, Rivalry.MAX_ROWS),
    EMPTY_WELL(TetrisGame.EMPTY_WELL, Effect.EDIT, 0),
    NEXT_BRICK(TetrisGame.NEXT_BRICK, Effect.EDIT, 0),
    MIRROR(Edit.MIRROR, Effect.EDIT, 0),
    PAINT(Edit.PAINT, Effect.EDIT, Edit.LARGEST_PAINT),
    SET_HOLD(Edit.SET_HOLD, Effect.EDIT, Shape.ALL.size()),
    PUT_NEXT(Edit.PUT_NEXT, Effect.EDIT, Shape.ALL.size() - 1),
    DEAL_ANEW(Edit.DEAL_ANEW, Effect.EDIT, Move.MAX_OPERAND),
    SET_STREAK(Edit.SET_STREAK, Effect.EDIT, Edit.LARGEST_STREAK),
    ADD_INCOMING(Edit.ADD_INCOMING, Effect.EDIT, Rivalry.MAX_ROWS),
    BEGIN_RECORD(Recorded.BEGIN, Effect.RECORD, Move.MAX_OPERAND),
    STATE_FIGURE(Recorded.STATE, Effect.RECORD, Move.MAX_OPERAND),
    LOCK(Recorded.LOCK, Effect.RECORD, 0),
    RAISE(Recorded.RAISE, Effect.RECORD, Setup.COLS - 1),
    END_RECORD(Recorded.END, Effect.RECORD, 1);

    private static final @Nullable MoveKind[] BY_NUMBER = new MoveKind[Move.KINDS];

    static {
        Arrays.stream(values()).forEach(kind -> BY_NUMBER[kind.number] = kind);
    }

    private final int number;
    private final Effect effect;
    private final int largestOperand;

    MoveKind(int number, Effect effect, int largestOperand) {
        this.number = number;
        this.effect = effect;
        this.largestOperand = largestOperand;
    }

    /** Returns the kind of a move. It throws an {@link IllegalArgumentException} if the code is not a move. */
    public static MoveKind of(int code) {
        MoveKind kind = BY_NUMBER[Move.kind(code)];
        if (kind == null || Move.operand(code) > kind.largestOperand) {
            throw Errors.invalid("error.move.unknown", code);
        }
        return kind;
    }

    static boolean isEdit(int code) {
        MoveKind kind = BY_NUMBER[Move.kind(code)];
        return kind != null && kind.effect == Effect.EDIT;
    }

    public Effect effect() {
        return effect;
    }

    /** Tells whether a game with this move may still go on a leaderboard. */
    public boolean isRanked() {
        return effect == Effect.PLAY || effect == Effect.RIVAL;
    }

    /** What a kind of move does to a game. */
    public enum Effect {
        /** A key press, gravity or the clock. */
        PLAY,
        /** The rival's game acts on this one. */
        RIVAL,
        /** A tool of practice that does not change the position. */
        ASSIST,
        /** An edit of the position: the well, the hold, the queue, the streak or the waiting garbage. */
        EDIT,
        /** What the rules of a game that was played elsewhere decided. */
        RECORD
    }
}
