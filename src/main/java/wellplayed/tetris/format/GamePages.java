package wellplayed.tetris.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.text.Errors;

/** Makes a fumen's pages from a game. A narrow well stands in the middle, between grey walls. */
final class GamePages {
    private final TetrisGame game;

    /** The numbers of the moves still to come that lock a brick, counted from 1. */
    private final Queue<Long> lockingMoves;

    private final List<FumenPage> pages = new ArrayList<>();
    private List<String> wellBeforeLock = List.of();
    private long moves;

    private GamePages(Setup setup, Queue<Long> lockingMoves) {
        this.game = new TetrisGame(setup);
        this.lockingMoves = lockingMoves;
    }

    static FumenPage ofPosition(TetrisGame game) {
        requireNarrowEnough(game.getSetup());
        String quiz = game.getFallingBrick()
                .map(brick -> new FumenQuiz(
                                game.getHeld().map(Shape::name).orElse(""),
                                brick.getShape().name(),
                                Notation.formatQueue(game.getNext()),
                                "")
                        .toComment())
                .orElse("");
        return new FumenPage(rowsOf(game.getWell()), Optional.empty(), quiz);
    }

    /** Plays the game twice: to check it and learn which moves lock, and then to look at the well before each. */
    static List<FumenPage> ofGame(SavedGame saved) throws SaveException {
        requireNarrowEnough(saved.setup());
        FumenLimits.PAGES.check(saved.result().bricks());
        Queue<Long> lockingMoves = new ArrayDeque<>();
        TetrisGame end = saved.play(game -> lockingMoves.add(game.getLog().size()));
        return lockingMoves.isEmpty()
                ? List.of(ofPosition(end))
                : new GamePages(saved.setup(), lockingMoves).replay(saved.moves());
    }

    private List<FumenPage> replay(String moveText) {
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked locked) {
                pages.add(new FumenPage(wellBeforeLock, Optional.of(brickOf(locked.brick())), ""));
            }
        });
        MoveText.read(moveText, this::playRun);
        return pages;
    }

    private void playRun(int code, int count) {
        for (int i = 0; i < count && !lockingMoves.isEmpty(); i++) {
            moves++;
            if (moves == lockingMoves.element()) {
                lockingMoves.remove();
                wellBeforeLock = rowsOf(game.getWell());
            }
            game.makeMove(code);
        }
    }

    private FumenPage.Brick brickOf(TetrisBrick brick) {
        int left = leftWall(game.fetchCols());
        return new FumenPage.Brick(
                brick.getShape(),
                brick.getCells().stream()
                        .map(cell -> new Cell(cell.x() + left, cell.y()))
                        .toList());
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
