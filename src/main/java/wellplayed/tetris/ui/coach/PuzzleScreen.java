package wellplayed.tetris.ui.coach;

import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.coach.Grader;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Errors;
import wellplayed.text.Text;
import wellplayed.widget.Keys;

/** Lets the player retry positions in which they made a mistake. Any placement graded good or better passes. */
public final class PuzzleScreen extends ExerciseScreen {
    private final GameArchive archive;
    private final List<Puzzle> puzzles;
    private final Optional<TetrisGame> onlyGame;
    private final Grader grader = new Grader();
    private int number;
    private Optional<Loaded> loaded = Optional.empty();
    private int tries;
    private int solved;

    /** Whether the current puzzle has been solved or its answer shown. Later tries at it count for nothing. */
    private boolean settled;

    /** The puzzles come from {@code onlyGame}, or else the archive. Only tries at archived games are recorded. */
    public PuzzleScreen(
            Navigator navigator,
            Settings settings,
            BoardView view,
            GameArchive archive,
            List<Puzzle> puzzles,
            Optional<TetrisGame> onlyGame) {
        super("puzzle.title", navigator, settings, view);
        this.archive = archive;
        this.puzzles = puzzles;
        this.onlyGame = onlyGame;
        addButton("practice.retry", Control.RESTART, () -> present(List.of(), Text.get("puzzle.task")));
        addButton("puzzle.show", Control.HINT, this::showAnswer);
        addButton("puzzle.next", Control.NEW_GAME, this::next);
        Keys.bind(view(), "ENTER", this::next);
    }

    @Override
    public void onShow() {
        super.onShow();
        if (loaded.isEmpty()) {
            load(number);
        }
    }

    private void next() {
        loaded = Optional.empty();
        if (++number < puzzles.size()) {
            load(number);
        } else {
            navigator.back();
        }
    }

    private void load(int asked) {
        Tasks.Work<Loaded> reading = () -> read(puzzles.get(asked));
        Consumer<Loaded> show = ready -> {
            if (number == asked) {
                tries = 0;
                settled = false;
                loaded = Optional.of(ready);
                count.setText(Text.get("puzzle.number", asked + 1, puzzles.size()));
                present(List.of(), Text.get("puzzle.task"));
            }
        };
        if (onlyGame.isPresent()) {
            navigator.tasks().compute(reading, show);
        } else {
            navigator.tasks().inDatabase(reading, show);
        }
    }

    private Loaded read(Puzzle puzzle) throws IOException {
        long id = puzzle.game();
        Replay replay = new Replay(
                onlyGame.isPresent() ? onlyGame.get() : archive.saved(id).play());
        replay.seekMove(puzzle.position());
        if (replay.game().isOver()) {
            throw Errors.io("error.puzzle.gone");
        }
        return new Loaded(puzzle, replay, Situation.of(replay.game()));
    }

    private void present(List<Cell> outline, String task) {
        loaded.ifPresent(current -> {
            current.replay().seekMove(current.puzzle().position());
            present(current.replay().game(), outline, task);
        });
    }

    @Override
    void judge(Placement placement, long keysPressed) {
        boolean imported = shownGame().orElseThrow().getTally().isImported();
        askGrader(
                situation -> grader.judge(situation, imported ? spun(placement, situation) : placement),
                (current, verdict) -> {
                    boolean passed = !verdict.grade().isError();
                    recordTry(current.puzzle(), passed);
                    tries++;
                    if (passed) {
                        solved += settled ? 0 : 1;
                        settled = true;
                        celebrate();
                    }
                    say(Text.get(passed ? "puzzle.passed" : "puzzle.failed", verdict.sentence()));
                });
    }

    /** An imported game detects no spins, since its log states them. A try there gets the best that its cells allow. */
    private static Placement spun(Placement placement, Situation situation) {
        return Placement.of(placement.brick(), Spin.FULL)
                .nearestOf(situation.placements())
                .orElse(placement);
    }

    @Override
    List<Stat> stats(TetrisGame game) {
        return List.of(
                new Stat(Text.get("puzzle.solved"), Text.get("puzzle.count", solved, puzzles.size())),
                new Stat(Text.get("puzzle.tries"), Text.number(tries)));
    }

    private void showAnswer() {
        askGrader(situation -> grader.choice(situation).first(), (current, best) -> {
            recordTry(current.puzzle(), false);
            settled = true;
            present(best.cells(), Text.get("review.keys", Finesse.describe(current.situation(), best)));
        });
    }

    /** Runs the grader in the background, and drops its answer if the player has moved to another puzzle. */
    private <T> void askGrader(Function<Situation, T> question, BiConsumer<Loaded, T> then) {
        loaded.ifPresent(asked -> {
            Tasks.Work<T> work = () -> {
                synchronized (grader) {
                    return question.apply(asked.situation());
                }
            };
            Consumer<T> deliver = answer -> loaded.filter(asked::equals).ifPresent(same -> then.accept(same, answer));
            navigator.tasks().compute(work, deliver);
        });
    }

    /** Records the outcome of the first try at a puzzle, and ignores later tries. */
    private void recordTry(Puzzle puzzle, boolean passed) {
        if (tries == 0 && !settled && puzzle.game() != 0) {
            Tasks.Action save = () -> archive.coachNotes().noteTry(puzzle, passed, LocalDate.now(ZoneOffset.UTC));
            navigator.tasks().write(save, navigator.stage()::cannotSave);
            navigator.tasks().updateDatabase(archive::catchUp, () -> {}, navigator.stage()::cannotSave);
        }
    }

    private record Loaded(Puzzle puzzle, Replay replay, Situation situation) {}
}
