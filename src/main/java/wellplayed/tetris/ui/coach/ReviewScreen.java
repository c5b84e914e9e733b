package wellplayed.tetris.ui.coach;

import java.awt.BorderLayout;
import java.time.Instant;
import java.util.List;
import java.util.function.BiConsumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.coach.Note;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.ReviewPage;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.GameFiles;
import wellplayed.tetris.ui.screen.Preferences;
import wellplayed.theme.Page;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** The screen of a game's review. */
public final class ReviewScreen {
    private final Desk desk;
    private final BiConsumer<List<Puzzle>, Runnable> practise;
    private final JPanel content = Widgets.clear(new BorderLayout());
    private final JPanel tools = Widgets.clear(new BorderLayout());
    private final Page page;

    private ReviewScreen(Desk desk, Mode mode, BiConsumer<List<Puzzle>, Runnable> practise, Runnable back) {
        this.desk = desk;
        this.practise = practise;
        page = Page.titled(Text.get("review.titleOf", Text.of("mode", mode)), tools, content, back);
    }

    /** Shows the screen at once, and the review when it is done. {@code practise} gets puzzles, and the way back here. */
    public static void open(Desk desk, Attempt game, BiConsumer<List<Puzzle>, Runnable> practise, Runnable back) {
        if (!Review.isPossible(game.game())) {
            desk.stage().explainFailure(Text.get("review.cannot", Review.MAX_BRICKS));
        } else if (game.game().getTally().bricks() == 0) {
            desk.stage().explainFailure(Text.get("review.noBricks"));
        } else {
            ReviewScreen screen = new ReviewScreen(desk, game.game().getSetup().mode(), practise, back);
            screen.content.add(new Reviewing(desk, game, Text.get("review.working"), screen::show, back));
            desk.stage().show(screen.page);
        }
    }

    private void show(Review review, long gameId) {
        List<Note> mistakes = review.errors().stream()
                .filter(note -> note.grade().isSerious())
                .toList();
        JButton puzzles = Widgets.button(Text.get("puzzle.some", mistakes.size()), () -> pose(gameId, mistakes));
        puzzles.setEnabled(!mistakes.isEmpty());
        Widgets.replaceContent(
                tools, Widgets.line(puzzles, Widgets.button(Text.get("history.export"), () -> export(review))));
        ReviewView view =
                new ReviewView(review, Preferences.looks(desk.settings()), note -> pose(gameId, List.of(note)));
        Widgets.replaceContent(content, view);
        if (desk.stage().sheet().isPresent() || !view.requestFocusInWindow()) {
            desk.stage().takeFocus();
        }
    }

    private void pose(long gameId, List<Note> notes) {
        List<Puzzle> puzzles = notes.stream()
                .map(note -> new Puzzle(gameId, note.turn().position()))
                .toList();
        practise.accept(puzzles, () -> desk.stage().show(page));
    }

    private void export(Review review) {
        GameFiles.export(
                desk,
                Text.get("review.fileName", Text.day(Instant.now())),
                "html",
                (keeper, file) -> SafeFiles.write(file, ReviewPage.of(review)));
    }
}
