package wellplayed.tetris.ui.coach;

import java.io.IOException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.frame.FileDialogs;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.coach.Review;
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
import wellplayed.tetris.review.Figure;
import wellplayed.tetris.review.Findings;
import wellplayed.tetris.review.Graph;
import wellplayed.tetris.review.HtmlDocument;
import wellplayed.tetris.review.Overview;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/** The screen for a game's review. While the coach works, it shows the game's facts and graph, and a progress bar. */
public class ReviewScreen extends TitledScreen {
    private final Context context;
    private final Attempt game;
    private final JPanel facts = Widgets.column(0);
    private Optional<Overview> overview = Optional.empty();
    private List<Figure> grades = List.of();
    private Optional<ReviewView> finished = Optional.empty();

    /** The splits to compare a sprint's with. The database may answer after the review is done, or never. */
    private List<Long> bestSplits = List.of();

    public ReviewScreen(Context context, Attempt game, String name) {
        super(context.navigator(), Text.get("review.titleOf", name));
        this.context = context;
        this.game = game;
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
        }
        if (game.game().getSetup().mode().family() == Mode.SPRINT && bestSplits.isEmpty()) {
            Consumer<List<Long>> compare = found -> {
                bestSplits = found;
                showFacts();
            };
            // Without the database, the splits simply stand alone.
            navigator.tasks().inDatabase(this::splitsOfBestOtherSprint, compare, reason -> {});
        }
    }

    /** Looks for the player's best sprint, or for the second best if this game is the best. */
    private List<Long> splitsOfBestOtherSprint() throws IOException {
        String own = SavedGame.of(game.game()).checksum();
        for (GameRecord sprint : sprintsFromBest()) {
            SavedGame saved = context.archive().saved(sprint.id());
            if (!saved.checksum().equals(own)) {
                return Overview.of(saved.play()).splits();
            }
        }
        return List.of();
    }

    /** Imported sprints are on no leaderboard, so they are compared with each other. */
    private List<GameRecord> sprintsFromBest() throws IOException {
        if (!game.game().getTally().isImported()) {
            return context.archive().leaderboard(Leaderboard.of(game.game().getSetup()));
        }
        return context.archive().history().all(game.game().getSetup().mode()).stream()
                .filter(sprint -> sprint.imported() && sprint.completed())
                .sorted(Comparator.comparingLong(sprint -> sprint.result().steps()))
                .toList();
    }

    private void showFacts() {
        overview.ifPresent(known -> Widgets.replaceContent(facts, Summaries.facts(known.against(bestSplits), grades)));
    }

    private void begin(Overview known) {
        overview = Optional.of(known);
        showFacts();
        Graph graph = known.graph();
        JComponent picture = Summaries.titled(
                graph.title(), Widgets.column(2, new GraphView(graph, number -> {}), GraphView.legendOf(graph, false)));
        ReviewProgress progress = new ReviewProgress(
                navigator, context.archive().coachNotes(), known.turns().size());
        JComponent card = Widgets.card(Widgets.column(Widgets.WIDE_GAP, facts, picture));
        setContent(Widgets.headed(Widgets.WIDE_GAP, progress, Widgets.scrolling(Widgets.column(0, card))));
        progress.grade(game, known, 0, this::show);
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

    /** Shows the finished findings. If that is done before the screen opens, the game is not graded again. */
    void show(Findings findings, LongSupplier gameId) {
        overview = Optional.of(findings.overview());
        grades = findings.grades();
        showFacts();
        List<Verdict> mistakes = findings.review().puzzles();
        JButton puzzles = Widgets.button(Text.get("puzzle.some", mistakes.size()), () -> retry(gameId, mistakes));
        puzzles.setEnabled(!mistakes.isEmpty());
        JButton export = Widgets.button(Text.get("history.export"), () -> export(findings.against(bestSplits)));
        JButton match = Widgets.button(Text.get("matchReview.button"), this::reviewMatch);
        match.setVisible(offersMatch());
        setTools(match, puzzles, export);
        ReviewView view = new ReviewView(
                findings, facts, context.tiles(), context.routes(), moment -> retry(gameId, List.of(moment.verdict())));
        finished = Optional.of(view);
        setContent(view);
        setFirstFocus(view);
        if (view.isShowing() && (!navigator.isUncovered() || !view.requestFocusInWindow())) {
            navigator.stage().takeFocus();
        }
    }

    /** Tells whether there is a button that reviews the game's whole match. */
    boolean offersMatch() {
        return game.match().isPresent();
    }

    private void reviewMatch() {
        context.routes().reviewMatch(() -> MatchGame.upTo(game, context.archive()));
    }

    private void retry(LongSupplier gameId, List<Verdict> errors) {
        Stream<Puzzle> puzzles = errors.stream()
                .map(error -> new Puzzle(gameId.getAsLong(), error.turn().position()));
        context.routes().puzzles(puzzles.toList(), Optional.of(game.game()));
    }

    private void export(Findings findings) {
        context.export(() -> HtmlDocument.of(findings));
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
