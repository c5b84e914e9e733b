package wellplayed.tetris.ui.coach;

import java.awt.GridBagLayout;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import wellplayed.task.Tasks;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/** A progress bar that reviews a game in the background. Removing it from the screen cancels the review. */
final class ReviewProgress extends JPanel {
    private final JProgressBar bar = new JProgressBar();
    private final Tasks tasks;

    /**
     * Starts the review, and saves it if the game is in the database. {@code onDone} does not wait for that, but gets a
     * way to ask for the game's id, which is 0 until the database has answered.
     */
    ReviewProgress(
            Navigator navigator,
            CoachNotes notes,
            Attempt game,
            String caption,
            BiConsumer<Review, LongSupplier> onDone,
            Runnable cancel) {
        super(new GridBagLayout());
        setOpaque(false);
        bar.setMaximum(game.game().getTally().bricks());
        JButton button = Widgets.button(Text.get("button.cancel"), cancel);
        add(Widgets.column(Widgets.WIDE_GAP, Widgets.label(caption, "title"), Widgets.named(bar, caption), button));
        SavedGame saved = game.snapshot().saved();
        Stage stage = navigator.stage();
        tasks = navigator.tasks().scope();
        Consumer<Review> save = review -> {
            AtomicLong id = new AtomicLong();
            Consumer<String> onFailure = reason -> stage.noticeOnce(Text.get("failure.reviewNotKept", reason));
            navigator.tasks().updateDatabase(() -> id.set(notes.keep(saved, review)), () -> {}, onFailure);
            onDone.accept(review, id::get);
        };
        int threads = Runtime.getRuntime().availableProcessors();
        tasks.compute(() -> Review.of(game.game(), threads, this::advance), done -> done.ifPresent(save), reason -> {
            cancel.run();
            stage.explainFailure(reason);
        });
    }

    private boolean advance(int bricks) {
        SwingUtilities.invokeLater(() -> bar.setValue(bricks));
        return !tasks.isCancelled();
    }

    @Override
    public void removeNotify() {
        tasks.cancel();
        super.removeNotify();
    }
}
