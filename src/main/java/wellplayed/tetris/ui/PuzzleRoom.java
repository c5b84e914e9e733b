package wellplayed.tetris.ui;

import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.coach.Judge;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.GameKeeper;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.theme.Background;
import wellplayed.theme.Keys;
import wellplayed.theme.Text;

/** Poses the positions of mistakes again. Any placement that the coach calls good passes. */
final class PuzzleRoom {
    private final Desk desk;
    private final List<Puzzle> puzzles;
    private final Source games;
    private final Runnable back;
    private final Exercise exercise;
    private final Judge judge = new Judge();
    private int number = -1;
    private Optional<Posed> posed = Optional.empty();
    private boolean tried;

    /** A puzzle whose game is not in the database is posed all the same, and its tries are not kept. */
    PuzzleRoom(Desk desk, List<Puzzle> puzzles, Source games, Runnable back) {
        this.desk = desk;
        this.puzzles = puzzles;
        this.games = games;
        this.back = back;
        exercise = new Exercise(Text.get("puzzle.title"), desk.settings(), (placement, keys) -> grade(placement), back);
        exercise.offer(
                "practice.retry",
                Control.RESTART,
                () -> posed.ifPresent(puzzle -> pose(puzzle, List.of(), Text.get("puzzle.task"))));
        exercise.offer("puzzle.show", Control.HINT, this::showAnswer);
        exercise.offer("puzzle.next", Control.NEW_GAME, this::next);
        Keys.bind(exercise.screen(), "ENTER", this::next);
        exercise.display().setPaused(true);
        next();
    }

    Exercise exercise() {
        return exercise;
    }

    private void next() {
        posed = Optional.empty();
        if (++number >= puzzles.size()) {
            back.run();
            return;
        }
        int asked = number;
        Puzzle puzzle = puzzles.get(asked);
        desk.ask(keeper -> Posed.of(puzzle, games.of(keeper, puzzle)), ready -> {
            if (number == asked) {
                tried = false;
                posed = Optional.of(ready);
                exercise.setCount(Text.get("puzzle.count", asked + 1, puzzles.size()));
                pose(ready, List.of(), Text.get("puzzle.task"));
            }
        });
    }

    private void pose(Posed puzzle, List<Cell> target, String words) {
        puzzle.replay().seekMove(puzzle.puzzle().position());
        exercise.begin(puzzle.replay().game(), target);
        exercise.say(words);
    }

    private void grade(Placement placement) {
        think(situation -> judge.judge(situation, placement), (puzzle, verdict) -> {
            boolean passed = !verdict.grade().isError();
            noteTry(puzzle, passed);
            exercise.say(Text.get(passed ? "puzzle.passed" : "puzzle.failed", verdict.sentence()));
        });
    }

    private void showAnswer() {
        think(situation -> judge.choice(situation).first(), (puzzle, best) -> {
            noteTry(puzzle, false);
            pose(puzzle, best.cells(), Text.get("review.keys", Finesse.describe(puzzle.situation(), best)));
        });
    }

    private <T> void think(Function<Situation, T> question, BiConsumer<Posed, T> then) {
        posed.ifPresent(puzzle -> Background.compute(
                () -> {
                    synchronized (judge) {
                        return question.apply(puzzle.situation());
                    }
                },
                answer -> posed.filter(puzzle::equals).ifPresent(same -> then.accept(same, answer))));
    }

    /** Only the first try counts. */
    private void noteTry(Posed puzzle, boolean passed) {
        if (!tried && puzzle.puzzle().game() != 0) {
            desk.keep(keeper ->
                    keeper.archive().coachNotes().noteTry(puzzle.puzzle(), passed, LocalDate.now(ZoneOffset.UTC)));
        }
        tried = true;
    }

    /** Gives a puzzle's whole game, off the Swing thread. */
    interface Source {
        TetrisGame of(GameKeeper keeper, Puzzle puzzle) throws IOException;
    }

    private record Posed(Puzzle puzzle, Replay replay, Situation situation) {
        static Posed of(Puzzle puzzle, TetrisGame whole) throws IOException {
            Replay replay = new Replay(whole);
            replay.seekMove(puzzle.position());
            if (replay.game().isOver()) {
                throw new IOException("that puzzle is not in its game");
            }
            return new Posed(puzzle, replay, Situation.of(replay.game()));
        }
    }
}
