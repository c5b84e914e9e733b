package wellplayed.tetris.ui.coach;

import java.awt.BorderLayout;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.LongSupplier;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import wellplayed.task.Tasks;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes;
import wellplayed.tetris.review.Findings;
import wellplayed.tetris.review.Overview;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/** A progress bar that grades games in the background, one at a time. Removing it from the screen cancels that. */
final class ReviewProgress extends JPanel {
    private final JLabel caption = Widgets.label(Text.get("review.working"), "heading");
    private final JProgressBar bar = new JProgressBar();
    private final Navigator navigator;
    private final CoachNotes notes;
    private Tasks tasks;

    /** The bar is full after {@code bricks} bricks. Cancel goes back to the screen before. */
    ReviewProgress(Navigator navigator, CoachNotes notes, int bricks) {
        super(new BorderLayout());
        setOpaque(false);
        this.navigator = navigator;
        this.notes = notes;
        tasks = navigator.tasks().scope();
        bar.setMaximum(bricks);
        Widgets.named(bar, Text.get("review.working"));
        add(Widgets.spread(
                Widgets.column(Widgets.GAP, caption, bar), Widgets.button(Text.get("button.cancel"), navigator::back)));
    }

    void setCaption(String text) {
        caption.setText(text);
    }

    /**
     * Grades a game, and keeps the review if the game is in the database. {@code onDone} does not wait for that, but
     * gets a way to ask for the game's id, which is 0 until the database has answered.
     *
     * @param overview the overview of that game
     * @param bricksDone how many of the bar's bricks belong to games that have been graded already
     */
    void grade(Attempt game, Overview overview, int bricksDone, BiConsumer<Findings, LongSupplier> onDone) {
        tasks.cancel();
        Tasks own = navigator.tasks().scope();
        tasks = own;
        IntPredicate advance = feed(bar, bricksDone, own);
        own.compute(
                () -> Findings.of(overview, Runtime.getRuntime().availableProcessors(), advance),
                done -> done.ifPresent(findings -> onDone.accept(findings, keep(game, findings.review()))),
                reason -> {
                    navigator.back();
                    navigator.stage().explainFailure(reason);
                });
    }

    /** Returns a review's progress listener. It moves a bar on from a start, and cancels when the tasks are cancelled. */
    static IntPredicate feed(JProgressBar bar, int start, Tasks tasks) {
        bar.setValue(start);
        return bricks -> {
            SwingUtilities.invokeLater(() -> {
                if (!tasks.isCancelled()) {
                    bar.setValue(Math.max(bar.getValue(), start + bricks));
                }
            });
            return !tasks.isCancelled();
        };
    }

    private LongSupplier keep(Attempt game, Review review) {
        AtomicLong id = new AtomicLong();
        SavedGame saved = game.snapshot().saved();
        Consumer<String> onFailure = reason -> navigator.stage().noticeOnce(Text.get("failure.reviewNotKept", reason));
        navigator.tasks().updateDatabase(() -> id.set(notes.keep(saved, review)), () -> {}, onFailure);
        return id::get;
    }

    @Override
    public void removeNotify() {
        tasks.cancel();
        super.removeNotify();
    }
}
