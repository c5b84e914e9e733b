package wellplayed.tetris.ui.coach;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import wellplayed.frame.FileDialogs;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.records.MatchGame;
import wellplayed.tetris.review.HtmlDocument;
import wellplayed.tetris.review.Lesson;
import wellplayed.tetris.review.Overview;
import wellplayed.tetris.review.SprintTimes;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** The screen for a game's review. While the coach works, it shows the game's figures and graph, and a progress bar. */
public final class ReviewScreen extends TitledScreen {
    private final Context context;
    private final Attempt game;
    private Optional<ReviewView> finished = Optional.empty();

    /** The sprint to compare a sprint with. The database may answer after the review has begun, or never. */
    private List<Turn> bestTurns = List.of();

    public ReviewScreen(Context context, Attempt game, String name) {
        super(context.navigator(), Text.get("review.titleOf", name));
        this.context = context;
        this.game = game;
    }

    /** Creates the screen for a game that has been reviewed already. */
    ReviewScreen(Context context, Lesson lesson, String name, LongSupplier gameId) {
        this(context, Attempt.unranked(lesson.overview().game()), name);
        show(lesson, gameId);
    }

    /** Returns why a game cannot be reviewed, if it cannot. */
    public static Optional<String> refusal(TetrisGame game) {
        if (!Review.isPossible(game)) {
            return Optional.of(Text.get("review.cannot", Review.MAX_BRICKS));
        }
        return game.getTally().bricks() == 0 ? Optional.of(Text.get("review.noBricks")) : Optional.empty();
    }

    @Override
    public void onShow() {
        if (finished.isEmpty()) {
            navigator.tasks().compute(() -> Overview.of(game.game()), this::begin);
            if (game.game().getSetup().mode() == Mode.SPRINT) {
                // Without the database, the splits simply stand alone.
                navigator.tasks().inDatabase(this::bestOtherSprint, found -> bestTurns = found, reason -> {});
            }
        }
    }

    /** Returns the turns of the best sprint on the leaderboard, or of the second best if this game is the best. */
    private List<Turn> bestOtherSprint() throws IOException {
        String own = SavedGame.of(game.game()).checksum();
        for (GameRecord ranked :
                context.archive().leaderboard(Leaderboard.of(game.game().getSetup()))) {
            SavedGame saved = context.archive().saved(ranked.id());
            if (!saved.checksum().equals(own)) {
                return Turn.allOf(saved.play());
            }
        }
        return List.of();
    }

    private void begin(Overview overview) {
        JPanel facts = Widgets.column(Widgets.WIDE_GAP, Summaries.figures(overview.figures()));
        overview.story().forEach(sentence -> facts.add(Summaries.explained(sentence, "")));
        facts.add(Widgets.column(
                2,
                Widgets.label(overview.graph().title(), "muted"),
                new GraphView(overview.graph(), List.of(), number -> {}).withLegend()));
        ReviewProgress progress = new ReviewProgress(
                navigator,
                context.archive().coachNotes(),
                game,
                Text.get("review.working"),
                (review, gameId) -> show(Lesson.of(overview, review), gameId),
                navigator::back);
        setContent(Widgets.headed(Widgets.GAP, Widgets.card(facts), progress));
    }

    /** Returns the position just before the brick that is shown, or the final position until there is one. */
    @Override
    public Optional<TetrisGame> shownGame() {
        Replay replay = new Replay(game.game());
        replay.seekMove(
                finished.map(view -> view.shown().verdict().turn().position()).orElse(Long.MAX_VALUE));
        return Optional.of(replay.game());
    }

    @Override
    public Optional<Attempt> wholeGame() {
        return Optional.of(game);
    }

    private void show(Lesson lesson, LongSupplier gameId) {
        List<Verdict> mistakes = lesson.review().puzzles();
        JButton puzzles = Widgets.button(Text.get("puzzle.some", mistakes.size()), () -> retry(gameId, mistakes));
        puzzles.setEnabled(!mistakes.isEmpty());
        JButton export = Widgets.button(Text.get("history.export"), () -> export(lesson.against(bestTurns)));
        JButton times = Widgets.button(
                Text.get("review.times"),
                () -> lesson.against(bestTurns).overview().sprint().ifPresent(this::showTimes));
        times.setVisible(lesson.overview().sprint().isPresent());
        List<String> ways = lesson.overview().differences();
        JButton differences = Widgets.button(
                Text.get("review.differences.button"),
                () -> navigator.openOwn(Sheet.message(Text.get("review.differences"), String.join("\n\n", ways))));
        differences.setVisible(!ways.isEmpty());
        JButton match = Widgets.button(Text.get("matchReview.button"), this::reviewMatch);
        match.setVisible(game.match().isPresent());
        setTools(differences, times, match, puzzles, export);
        ReviewView view = new ReviewView(lesson, context.tiles(), moment -> retry(gameId, List.of(moment.verdict())));
        finished = Optional.of(view);
        setContent(view);
        setFirstFocus(view);
        if (view.isShowing() && (!navigator.isUncovered() || !view.requestFocusInWindow())) {
            navigator.stage().takeFocus();
        }
    }

    private void reviewMatch() {
        String rival = Text.get("matchReview.rival");
        context.routes().reviewMatch(() -> MatchGame.upTo(game, Text.get("matchReview.you"), rival, context.archive()));
    }

    private void showTimes(SprintTimes times) {
        JPanel tables = Widgets.column(Widgets.WIDE_GAP);
        times.tables().forEach(table -> tables.add(Summaries.table(table)));
        navigator.openOwn(new Sheet(Text.get("review.times")).with(tables).closeButton());
    }

    private void retry(LongSupplier gameId, List<Verdict> errors) {
        Stream<Puzzle> puzzles = errors.stream()
                .map(error -> new Puzzle(gameId.getAsLong(), error.turn().position()));
        context.routes().puzzles(puzzles.toList(), Optional.of(game.game()));
    }

    private void export(Lesson lesson) {
        context.export(() -> HtmlDocument.of(lesson));
    }

    /** What the screens of reviews need from the window. */
    public record Context(Navigator navigator, Routes routes, GameArchive archive, FileDialogs files, Tiles tiles) {
        /** Asks where to save an HTML page, and writes it in the background. */
        void export(Supplier<String> page) {
            String name = Text.get("review.fileName", Text.day(Instant.now()));
            files.save(name, "html", file -> SafeFiles.write(file, page.get()));
        }
    }
}
