package wellplayed.tetris.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.text.Errors;

/** Converts a game to fumen pages. A well narrower than ten columns is centered between grey walls. */
final class GamePages {
    private GamePages() {}

    static FumenPage ofPosition(TetrisGame game) {
        requireNarrowEnough(game.getSetup());
        String hold = game.getHeld().map(Shape::name).orElse("");
        String next = Notation.formatQueue(game.getNext());
        String quiz = game.getFallingBrick()
                .map(brick -> new FumenQuiz(hold, brick.getShape().name(), next, "").toComment())
                .orElse("");
        return new FumenPage(rowsOf(game.getWell()), Optional.empty(), quiz);
    }

    /** Replays the game twice: first to verify it and find the moves that lock, then to copy the well before each. */
    static List<FumenPage> ofGame(SavedGame saved) throws SaveException {
        requireNarrowEnough(saved.setup());
        Fumen.Limit.PAGES.check(saved.result().bricks());
        Queue<Long> lockingMoves = new ArrayDeque<>();
        TetrisGame end = saved.play(game -> lockingMoves.add(game.getLog().size()));
        return lockingMoves.isEmpty() ? List.of(ofPosition(end)) : replay(saved, lockingMoves);
    }

    /** Returns a page for each lock. {@code lockingMoves} holds the numbers of the moves that lock, from 1. */
    private static List<FumenPage> replay(SavedGame saved, Queue<Long> lockingMoves) {
        TetrisGame game = new TetrisGame(saved.setup());
        List<FumenPage> pages = new ArrayList<>();
        List<String> wellBeforeLock = new ArrayList<>();
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked locked) {
                pages.add(new FumenPage(wellBeforeLock, Optional.of(brickOf(locked.brick(), game.fetchCols())), ""));
            }
        });
        MoveText.read(saved.moves(), (code, count) -> {
            for (int i = 0; i < count && !lockingMoves.isEmpty(); i++) {
                if (game.getLog().size() + 1 == lockingMoves.element()) {
                    lockingMoves.remove();
                    wellBeforeLock.clear();
                    wellBeforeLock.addAll(rowsOf(game.getWell()));
                }
                game.makeMove(code);
            }
        });
        return pages;
    }

    private static FumenPage.Brick brickOf(TetrisBrick brick, int cols) {
        Stream<Cell> cells = brick.getCells().stream().map(cell -> new Cell(cell.x() + leftWall(cols), cell.y()));
        return new FumenPage.Brick(brick.getShape(), cells.toList());
    }

    private static List<String> rowsOf(Well well) {
        if (well.cols() == FumenField.COLS) {
            return well.toRows();
        }
        List<String> rows = new ArrayList<>(well.toRows());
        while (rows.size() < Math.min(well.rows(), FumenField.ROWS)) {
            rows.add(0, ".".repeat(well.cols()));
        }
        String left = "G".repeat(leftWall(well.cols()));
        String right = "G".repeat(FumenField.COLS - well.cols() - left.length());
        return rows.stream().map(row -> left + row + right).toList();
    }

    private static int leftWall(int cols) {
        return (FumenField.COLS - cols) / 2;
    }

    private static void requireNarrowEnough(Setup setup) {
        if (setup.cols() > FumenField.COLS) {
            throw Errors.invalid("error.fumen.wideGame", setup.cols(), FumenField.COLS);
        }
    }
}
