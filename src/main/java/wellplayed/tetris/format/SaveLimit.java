package wellplayed.tetris.format;

import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.tetris.game.MoveKind;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.text.Text;

/** A limit of what one save can hold. Play stops a little short of each, so that the game can always be opened again. */
public enum SaveLimit {
    STEPS(SavedGame.MAX_STEPS),
    MOVES(SavedGame.MAX_MOVES),
    EDITS(SavedGame.MAX_EDITS),
    PIECES(SavedGame.MAX_BRICKS);

    /** The share of a limit at which play stops. The rest is room for the longest single action, a typed queue. */
    private static final double STOPPING_SHARE = 0.95;

    private final int most;

    SaveLimit(int most) {
        this.most = most;
    }

    /** Returns the limit that a game has nearly reached, if there is one. */
    public static Optional<SaveLimit> reachedBy(TetrisGame game) {
        if (!EDITS.isNear(game.getLog().size())) {
            return Optional.empty(); // That is the lowest limit, so a short game needs no counting.
        }
        long[] counts = new long[values().length];
        game.getLog().forEachRun((code, count) -> counts[of(code).ordinal()] += count);
        counts[PIECES.ordinal()] = game.getTally().bricks();
        return Stream.of(values())
                .filter(limit -> limit.isNear(counts[limit.ordinal()]))
                .findFirst();
    }

    /** Returns the limit that a move counts towards. Kinds of move differ in how long they take to replay. */
    static SaveLimit of(int move) {
        if (move == TetrisGame.TICK) {
            return STEPS;
        }
        MoveKind.Effect effect = MoveKind.of(move).effect();
        return effect == MoveKind.Effect.PLAY || effect == MoveKind.Effect.RECORD ? MOVES : EDITS;
    }

    private boolean isNear(long count) {
        return count >= most * STOPPING_SHARE;
    }

    /** Names the limit with its figure, such as "30,000 edits". */
    public String describe() {
        return Text.of("limit", this, most);
    }
}
