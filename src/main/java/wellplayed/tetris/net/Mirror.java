package wellplayed.tetris.net;

import java.util.ArrayDeque;
import java.util.Deque;
import wellplayed.tetris.format.MoveText;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.MoveKind;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Friends;
import wellplayed.text.Errors;

/**
 * Plays the friend's moves in our own copy of their game, and refuses any that an honest program cannot have made. Their
 * attacks come out of this copy, so there is no message in which they could claim one.
 */
final class Mirror {
    /** A game waits once its clock is this many steps ahead of the latest that it has heard from the other. */
    static final int MOST_LEAD = 120;

    private final TetrisGame theirs;
    private final TetrisGame own;
    private final Deque<Attack> onTheWay = new ArrayDeque<>();

    Mirror(TetrisGame theirs, TetrisGame own) {
        this.theirs = theirs;
        this.own = own;
    }

    /** Notes the move by which the friend must receive an attack that our game has just sent. */
    void expect(int move) {
        onTheWay.add(new Attack(move, own.getTally().steps()));
    }

    /** Plays some moves, or throws an {@link IllegalArgumentException} that names the rule which one of them breaks. */
    void play(String moves, boolean ownHasEnded) {
        MoveText.read(moves, (code, count) -> {
            require(theirs.getLog().size() + count <= SavedGame.MAX_MOVES, "error.net.foul.tooMany");
            for (int i = 0; i < count; i++) {
                check(code, ownHasEnded);
                theirs.makeMove(code);
            }
        });
    }

    private void check(int code, boolean ownHasEnded) {
        MoveKind kind = MoveKind.of(code);
        require(!theirs.isOver(), "error.net.foul.pastEnd");
        switch (kind) {
            case TICK -> checkStep(ownHasEnded);
            case DOWN -> require(theirs.isFallDue(), "error.net.foul.gravity");
            case ATTACK -> require(!onTheWay.isEmpty() && onTheWay.remove().move() == code, "error.net.foul.attack");
            case RIVAL_OUT -> require(Friends.hasOutlasted(theirs, own), "error.net.foul.win");
            default -> require(kind.effect() == MoveKind.Effect.PLAY, "error.net.foul.move");
        }
    }

    /** A friend who keeps within the lead has seen every attack that is older than that, and so must have received it. */
    private void checkStep(boolean ownHasEnded) {
        long seen = theirs.getTally().steps() - MOST_LEAD;
        require(!theirs.isFallDue(), "error.net.foul.gravity");
        require(ownHasEnded || seen < own.getTally().steps(), "error.net.foul.clock");
        require(onTheWay.isEmpty() || seen < onTheWay.element().step(), "error.net.foul.attack");
    }

    static void require(boolean holds, String key) {
        if (!holds) {
            throw Errors.invalid(key);
        }
    }

    private record Attack(int move, long step) {}
}
