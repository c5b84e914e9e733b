package wellplayed.tetris.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;

/** Undo, redo and retry for a practice game. Each replays the game's moves up to an earlier or later point. */
public final class UndoHistory {
    /** The whole game, including the moves that were undone. The next lock or edit discards it. */
    private @Nullable Replay undone;

    /** The index of the current position among the marks of {@link #undone}. */
    private int mark;

    /** Returns the edit moves that set the hold and, unless the given queue is empty, the falling brick and queue. */
    public static List<Integer> settingBricks(List<Shape> queue, Optional<Shape> hold) {
        Deque<Integer> edits = new ArrayDeque<>(List.of(Edit.hold(hold)));
        if (!queue.isEmpty()) {
            edits.push(TetrisGame.NEXT_BRICK);
            queue.forEach(shape -> edits.push(Edit.putNext(shape)));
            edits.push(Edit.dealAnew(0));
        }
        return List.copyOf(edits);
    }

    /** Returns the game as it was before its last brick or edit. */
    public TetrisGame undo(TetrisGame game) {
        Replay history = historyOf(game);
        return goTo(history, mark - 1, game.hasGravity());
    }

    public TetrisGame redo(TetrisGame game) {
        return undone == null ? game : goTo(undone, mark + 1, game.hasGravity());
    }

    /** Returns the game as it was just after its last edit, or else at its start. */
    public TetrisGame retry(TetrisGame game) {
        Replay history = historyOf(game);
        int target = mark;
        while (!history.marks().get(target).edit()) {
            target--;
        }
        return goTo(history, target, game.hasGravity());
    }

    /** Retries with a new queue, for which the number is the seed. */
    public TetrisGame retryWithNewQueue(TetrisGame game, int number) {
        TetrisGame retried = retry(game);
        List.of(Edit.dealAnew(number), TetrisGame.NEXT_BRICK).forEach(retried::makeMove);
        return retried;
    }

    private Replay historyOf(TetrisGame game) {
        if (undone == null) {
            undone = new Replay(game);
            mark = undone.marks().size() - 1;
        }
        return undone;
    }

    /** Seeks to the mark nearest the target. Gravity is the player's preference, so it keeps its current setting. */
    private TetrisGame goTo(Replay history, int target, boolean gravity) {
        mark = Math.max(0, Math.min(target, history.marks().size() - 1));
        history.seekMove(history.marks().get(mark).position());
        TetrisGame game = history.game();
        if (game.hasGravity() != gravity) {
            game.makeMove(Edit.gravity(gravity));
        }
        game.addListener(event ->
                undone = event instanceof GameEvent.Locked || event instanceof GameEvent.Edited ? null : undone);
        return game;
    }
}
