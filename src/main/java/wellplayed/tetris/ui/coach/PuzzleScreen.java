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
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.coach.PuzzleLoader.Loaded;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;
import wellplayed.widget.Keys;

/** Lets the player retry positions in which they made a mistake. Any placement graded good or better passes. */
public final class PuzzleScreen extends ExerciseScreen {
    private final GameArchive archive;
    private final List<Puzzle> puzzles;
    private final PuzzleLoader loader;
    private final PlayedThenView playedThen;
    private int number;
    private Optional<Loaded> loaded = Optional.empty();

    /** The next puzzle, which is prepared while the player thinks, since a long game takes a while to replay. */
    private Optional<Loaded> ahead = Optional.empty();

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
        loader = new PuzzleLoader(archive, onlyGame);
        playedThen = new PlayedThenView(view.painter().tiles());
        addAside(playedThen);
        addButton("practice.retry", Control.RESTART, () -> loaded.ifPresent(this::retry));
        addButton("puzzle.show", Control.HINT, () -> loaded.ifPresent(this::showAnswer));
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
        tries = 0;
        settled = false;
        loaded = Optional.of(ready);
        playedThen.conceal(ready.judge().original());
        retry(ready);
        if (number + 1 < puzzles.size()) {
            // If this fails, it fails again when that puzzle's turn comes, and the player is told then.
            loader.load(puzzles.get(number + 1), navigator.tasks(), next -> ahead = Optional.of(next), reason -> {});
        }
    }

    private void retry(Loaded current) {
        present(
                current.start(),
                List.of(),
                Text.get(current.judge().wasError() ? "puzzle.task" : "puzzle.task.noError"));
    }

    @Override
    void judge(Placement placement, long keysPressed) {
        loaded.ifPresent(asked -> navigator
                .tasks()
                .compute(
                        () -> asked.judge().judge(placement),
                        verdict -> loaded.filter(asked::equals).ifPresent(same -> showOutcome(same, verdict))));
    }

    private void showOutcome(Loaded current, Optional<Verdict> verdict) {
        Verdict original = current.judge().original();
        Optional<Verdict> error = verdict.filter(found -> found.grade().isError());
        recordTry(current.puzzle(), error.isEmpty());
        tries++;
        playedThen.reveal(original);
        if (error.isEmpty()) {
            solved += settled ? 0 : 1;
            settled = true;
            celebrate();
            say(Text.get("puzzle.passed", verdict.map(Verdict::sentence).orElse(Text.get("verdict.best"))));
        } else if (error.get().equals(original)) {
            say(Text.get("puzzle.repeated"));
        } else {
            say(Text.get(
                    "puzzle.failed", error.get().sentence(), error.get().cost().describe()));
        }
    }

    @Override
    List<Stat> stats(TetrisGame game) {
        return List.of(
                new Stat(Text.get("puzzle.solved"), Text.get("puzzle.count", solved, puzzles.size())),
                new Stat(Text.get("puzzle.tries"), Text.number(tries)));
    }

    private void showAnswer(Loaded current) {
        Verdict original = current.judge().original();
        Placement answer = current.judge().answer();
        recordTry(current.puzzle(), false);
        settled = true;
        playedThen.reveal(original);
        present(
                current.start(),
                answer.cells(),
                Text.get("review.keys", Finesse.describe(original.situation(), answer)));
    }

    /** Records the outcome of the first try at a puzzle, and ignores later tries. */
    private void recordTry(Puzzle puzzle, boolean passed) {
        if (tries == 0 && !settled && puzzle.game() != 0) {
            Tasks.Action save = () -> archive.coachNotes().noteTry(puzzle, passed, LocalDate.now(ZoneOffset.UTC));
            navigator.tasks().write(save, navigator.stage()::cannotSave);
            navigator.tasks().updateDatabase(archive::catchUp, () -> {}, navigator.stage()::cannotSave);
        }
    }
}
