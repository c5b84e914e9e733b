package wellplayed.tetris.ui.coach;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import wellplayed.frame.FileDialogs;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.coach.BrickReview;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.ReviewPage;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** The screen for a game's review. It shows a progress bar until the review is ready. */
public final class ReviewScreen extends TitledScreen {
    private final Routes routes;
    private final Attempt game;
    private final CoachNotes notes;
    private final FileDialogs files;
    private final Tiles tiles;
    private Optional<ReviewView> finished = Optional.empty();

    public ReviewScreen(
            Navigator navigator,
            Routes routes,
            Attempt game,
            String name,
            CoachNotes notes,
            FileDialogs files,
            Tiles tiles) {
        super(navigator, Text.get("review.titleOf", name));
        this.routes = routes;
        this.game = game;
        this.notes = notes;
        this.files = files;
        this.tiles = tiles;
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
            String caption = Text.get("review.working");
            setContent(new ReviewProgress(navigator, notes, game, caption, this::show, navigator::back));
        }
    }

    /** Returns the position just before the selected error, or the final position if there is none. */
    @Override
    public Optional<TetrisGame> shownGame() {
        Replay replay = new Replay(game.game());
        Optional<BrickReview> shown = finished.flatMap(ReviewView::shownError);
        replay.seekMove(shown.map(error -> error.turn().position()).orElse(Long.MAX_VALUE));
        return Optional.of(replay.game());
    }

    @Override
    public Optional<Attempt> wholeGame() {
        return Optional.of(game);
    }

    private void show(Review review, LongSupplier gameId) {
        List<BrickReview> mistakes = review.errors().stream()
                .filter(error -> error.grade().isSerious())
                .toList();
        JButton puzzles = Widgets.button(Text.get("puzzle.some", mistakes.size()), () -> retry(gameId, mistakes));
        puzzles.setEnabled(!mistakes.isEmpty());
        JButton export = Widgets.button(Text.get("history.export"), () -> export(review));
        JButton differences = Widgets.button(Text.get("review.differences.button"), () -> explainDifferences(review));
        differences.setVisible(!review.differences().isEmpty());
        setTools(differences, puzzles, export);
        ReviewView view = new ReviewView(review, tiles, error -> retry(gameId, List.of(error)));
        finished = Optional.of(view);
        setContent(view);
        if (!navigator.isUncovered() || !view.requestFocusInWindow()) {
            navigator.stage().takeFocus();
        }
    }

    private void explainDifferences(Review review) {
        String sentences = String.join("\n\n", review.differenceSentences());
        navigator.openOwn(Sheet.message(Text.get("review.differences"), sentences));
    }

    private void retry(LongSupplier gameId, List<BrickReview> errors) {
        Stream<Puzzle> puzzles = errors.stream()
                .map(error -> new Puzzle(gameId.getAsLong(), error.turn().position()));
        routes.puzzles(puzzles.toList(), Optional.of(game.game()));
    }

    private void export(Review review) {
        String name = Text.get("review.fileName", Text.day(Instant.now()));
        files.save(name, "html", file -> SafeFiles.write(file, ReviewPage.of(review)));
    }
}
