package wellplayed.tetris.ui.coach;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.coach.PuzzleLoader.Loaded;
import wellplayed.tetris.ui.exercise.ExerciseScreen;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;

/** Lets the player retry positions in which they made a mistake. Any placement graded good or better passes. */
public final class PuzzleScreen extends ExerciseScreen {
    private final GameArchive archive;
    private final List<Puzzle> puzzles;
    private final PuzzleLoader loader;
    private final PlayedThenView playedThen;
    private int number;
    private Optional<Visit> current = Optional.empty();

    /** The next puzzle, which is prepared while the player thinks, since a long game takes a while to replay. */
    private Optional<Loaded> ahead = Optional.empty();

    private int solved;

    /** The puzzles come from {@code onlyGame}, or else the archive. Only tries at archived games are recorded. */
    public PuzzleScreen(
            Navigator navigator,
            Settings settings,
            BoardView view,
            GameArchive archive,
            List<Puzzle> puzzles,
            Optional<TetrisGame> onlyGame) {
        super(Text.get("puzzle.title"), navigator, settings, view);
        this.archive = archive;
        this.puzzles = puzzles;
        loader = new PuzzleLoader(archive, onlyGame);
        playedThen = new PlayedThenView(view.painter().tiles());
        addAside(playedThen);
        addButton("practice.retry", Control.RESTART, () -> current.ifPresent(this::retry));
        addButton("puzzle.show", Control.HINT, () -> current.ifPresent(this::showAnswer));
        addButton("puzzle.next", Control.NEW_GAME, this::next);
        onEnter(this::next);
    }

    @Override
    public void onShow() {
        super.onShow();
        if (current.isEmpty()) {
            load(number);
        }
    }

    private void next() {
        current = Optional.empty();
        if (++number < puzzles.size()) {
            load(number);
        } else {
            navigator.back();
        }
    }

    private void load(int asked) {
        Puzzle puzzle = puzzles.get(asked);
        count.setText(Text.get("puzzle.number", asked + 1, puzzles.size()));
        withdraw(Text.get("puzzle.loading"));
        playedThen.clear();
        Consumer<Loaded> begin = ready -> {
            if (number == asked) {
                begin(ready);
            }
        };
        Consumer<String> explain = reason -> {
            if (number == asked) {
                say(Text.get("puzzle.unreadable", reason));
            }
        };
        ahead.filter(ready -> ready.puzzle().equals(puzzle))
                .ifPresentOrElse(begin, () -> loader.load(puzzle, navigator.tasks(), begin, explain));
    }

    private void begin(Loaded ready) {
        Visit visit = new Visit(ready);
        current = Optional.of(visit);
        playedThen.conceal(ready.judge().original());
        retry(visit);
        if (number + 1 < puzzles.size()) {
            // If this fails, it fails again when that puzzle's turn comes, and the player is told then.
            loader.load(puzzles.get(number + 1), navigator.tasks(), next -> ahead = Optional.of(next), reason -> {});
        }
    }

    private void retry(Visit visit) {
        String task = Text.get(visit.loaded.judge().wasError() ? "puzzle.task" : "puzzle.task.noError");
        present(visit.loaded.start(), List.of(), task);
    }

    @Override
    protected void onLock(Placement placement, Clear clear, long keys) {
        stopThen(() -> judge(placement));
    }

    private void judge(Placement placement) {
        current.ifPresent(visit -> navigator
                .tasks()
                .compute(() -> visit.loaded.judge().judge(placement), verdict -> countTry(visit, verdict)));
    }

    /** Counts a try, even if the player has gone on to the next puzzle while it was graded. */
    private void countTry(Visit visit, Optional<Verdict> verdict) {
        boolean passed = verdict.filter(found -> found.grade().isError()).isEmpty();
        recordIfFirst(visit, passed);
        visit.tries++;
        boolean isLate = passed && visit.settled;
        solved += passed && !visit.settled ? 1 : 0;
        visit.settled |= passed;
        if (current.equals(Optional.of(visit))) {
            Verdict original = visit.loaded.judge().original();
            playedThen.reveal(original);
            say(
                    isLate
                            ? Text.get("puzzle.passedLate")
                            : verdict.map(found -> describe(found, original))
                                    .orElseGet(() -> Text.get("puzzle.passed", Text.get("verdict.best"))));
            if (passed) {
                celebrate();
            }
        } else {
            view().repaint();
        }
    }

    private static String describe(Verdict tried, Verdict original) {
        if (!tried.grade().isError()) {
            return Text.get("puzzle.passed", tried.sentence());
        }
        return tried.equals(original)
                ? Text.get("puzzle.repeated")
                : Text.get("puzzle.failed", tried.sentence(), tried.cost().describe());
    }

    @Override
    protected List<Stat> stats(TetrisGame game) {
        int tries = current.map(visit -> visit.tries).orElse(0);
        return List.of(
                new Stat(Text.get("puzzle.solved"), Text.get("puzzle.count", solved, puzzles.size())),
                new Stat(Text.get("puzzle.tries"), Text.number(tries)));
    }

    private void showAnswer(Visit visit) {
        Verdict original = visit.loaded.judge().original();
        Placement answer = visit.loaded.judge().answer();
        recordIfFirst(visit, false);
        visit.settled = true;
        playedThen.reveal(original);
        String keys = Text.get("review.keys", Finesse.describe(original.situation(), answer));
        present(visit.loaded.start(), answer.cells(), keys);
    }

    /** Only the first try at a puzzle decides when it is due again. */
    private void recordIfFirst(Visit visit, boolean passed) {
        Puzzle puzzle = visit.loaded.puzzle();
        if (visit.tries == 0 && !visit.settled && puzzle.game() != 0) {
            Tasks.Action save = () -> archive.coachNotes().noteTry(puzzle, passed, LocalDate.now(ZoneOffset.UTC));
            navigator.tasks().write(save, navigator.stage()::cannotSave);
            navigator.tasks().updateDatabase(archive::catchUp, () -> {}, navigator.stage()::cannotSave);
        }
    }

    /** What the player has done at one puzzle since it was opened. */
    private static final class Visit {
        final Loaded loaded;
        int tries;

        /** Whether the puzzle has been solved or its answer shown. Later tries count for nothing. */
        boolean settled;

        Visit(Loaded loaded) {
            this.loaded = loaded;
        }
    }
}
