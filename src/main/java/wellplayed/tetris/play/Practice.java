package wellplayed.tetris.play;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;

/** Undo, redo and retry for a practice game. Each gives a new game whose log is a beginning of the longest one. */
public final class Practice {
    private TetrisGame game;

    /** The moves that were undone, for as long as nothing new has been played over them. */
    private @Nullable Replay undone;

    private int mark;

    public Practice(TetrisGame game) {
        this.game = game;
        forgetRedoOnLock(game);
    }

    public TetrisGame game() {
        return game;
    }

    /** Makes edits, which are one change together. */
    public void edit(int... codes) {
        for (int code : codes) {
            undone = Edit.changesPosition(code) ? null : undone;
            game.makeMove(code);
        }
    }

    /** Replaces the hold, and, unless none are given, the falling brick and the queue. */
    public void setBricks(List<Shape> queue, Optional<Shape> hold) {
        if (!queue.isEmpty()) {
            edit(Edit.dealAnew(0));
            for (int i = queue.size() - 1; i >= 0; i--) {
                edit(Edit.putNext(queue.get(i)));
            }
            edit(TetrisGame.NEXT_BRICK);
        }
        edit(Edit.hold(hold));
    }

    /** Takes back the last brick or edit. */
    public void undo() {
        Replay history = history();
        goTo(history, Math.max(0, mark - 1));
    }

    public void redo() {
        if (undone != null) {
            goTo(undone, Math.min(mark + 1, undone.marks().size() - 1));
        }
    }

    /** Goes back to the position as it was last set up. */
    public void retry() {
        Replay history = history();
        int target = mark;
        while (!history.marks().get(target).edit()) {
            target--;
        }
        goTo(history, target);
    }

    /** Retries with other bricks, which the number chooses. */
    public void retryWithNewQueue(int number) {
        retry();
        edit(Edit.dealAnew(number), TetrisGame.NEXT_BRICK);
    }

    private Replay history() {
        if (undone == null) {
            undone = new Replay(game);
            mark = undone.marks().size() - 1;
        }
        return undone;
    }

    /** Gravity is the player's preference, so it stays as it is. */
    private void goTo(Replay history, int target) {
        boolean gravity = game.hasGravity();
        mark = target;
        history.seekMove(history.marks().get(target).position());
        game = history.game();
        if (game.hasGravity() != gravity) {
            game.makeMove(Edit.gravity(gravity));
        }
        forgetRedoOnLock(game);
    }

    private void forgetRedoOnLock(TetrisGame watched) {
        watched.addListener(event -> undone = event instanceof GameEvent.Locked ? null : undone);
    }
}
