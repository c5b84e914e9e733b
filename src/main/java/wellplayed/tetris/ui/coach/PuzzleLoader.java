package wellplayed.tetris.ui.coach;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wellplayed.task.Tasks;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.GameArchive;
import wellplayed.text.Errors;

/** Prepares puzzles in the background. The puzzles of a game come one after another, so it keeps the last game's turns. */
final class PuzzleLoader {
    private final GameArchive archive;
    private final Optional<TetrisGame> onlyGame;
    private @Nullable Source last;

    /** The puzzles come from {@code onlyGame}, or else the archive. */
    PuzzleLoader(GameArchive archive, Optional<TetrisGame> onlyGame) {
        this.archive = archive;
        this.onlyGame = onlyGame;
    }

    /** Prepares a puzzle. Only reading its game takes the database's thread. */
    void load(Puzzle puzzle, Tasks tasks, Consumer<Loaded> onResult, Consumer<String> onFailure) {
        Consumer<Tasks.Work<TetrisGame>> prepare =
                game -> tasks.compute(() -> prepare(puzzle, game), onResult, onFailure);
        if (onlyGame.isPresent()) {
            prepare.accept(onlyGame::get);
        } else {
            tasks.inDatabase(() -> archive.saved(puzzle.game()), saved -> prepare.accept(saved::play), onFailure);
        }
    }

    private synchronized Loaded prepare(Puzzle puzzle, Tasks.Work<TetrisGame> reading) throws IOException {
        if (last == null || last.id() != puzzle.game()) {
            TetrisGame game = reading.call();
            last = new Source(
                    puzzle.game(),
                    new Replay(game),
                    Turn.allOf(game),
                    game.getTally().isImported());
        }
        Turn turn = last.turns().stream()
                .filter(each -> each.position() == puzzle.position())
                .findFirst()
                .orElseThrow(() -> Errors.io("error.puzzle.gone"));
        return new Loaded(puzzle, last.replay(), PuzzleJudge.of(turn, last.imported()));
    }

    /** A puzzle that is ready to be played. Its replay is shared, and only the event thread may use it. */
    record Loaded(Puzzle puzzle, Replay replay, PuzzleJudge judge) {
        /** Returns a new game in the puzzle's position. */
        TetrisGame start() {
            replay.seekMove(puzzle.position());
            return replay.game();
        }
    }

    private record Source(long id, Replay replay, List<Turn> turns, boolean imported) {}
}
