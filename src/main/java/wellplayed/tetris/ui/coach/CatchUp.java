package wellplayed.tetris.ui.coach;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import wellplayed.task.Tasks;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/**
 * A panel that reviews a mode's recent games in the background, one after another, and shows its progress. It hides when
 * there is nothing to do. Removing it from the screen stops the work.
 */
final class CatchUp extends JPanel {
    private final Navigator navigator;
    private final GameArchive archive;
    private final Runnable onChange;
    private final JLabel caption = Widgets.label("", "muted");
    private final JProgressBar bar = Widgets.named(new JProgressBar(), Text.get("coach.progress"));
    private final JButton button = Widgets.styled(Widgets.button("", this::toggle), "key");
    private Tasks tasks;
    private List<Long> waiting = List.of();
    private int done;

    /** Whether the player has cancelled. The work then waits until they ask for it, or choose another mode. */
    private boolean cancelled;

    private Optional<Mode> mode = Optional.empty();

    /** {@code onChange} is called when the work begins or stops, and after each game. */
    CatchUp(Navigator navigator, GameArchive archive, Runnable onChange) {
        super(new BorderLayout());
        this.navigator = navigator;
        this.archive = archive;
        this.onChange = onChange;
        tasks = navigator.tasks().scope();
        add(Widgets.column(Widgets.GAP / 2, Widgets.spread(caption, button), bar));
        setOpaque(false);
        setVisible(false);
    }

    /** Stops any earlier work, and begins on the games of a mode. */
    void start(Mode chosen) {
        cancelled &= mode.equals(Optional.of(chosen));
        mode = Optional.of(chosen);
        tasks.cancel();
        tasks = navigator.tasks().scope();
        tasks.inDatabase(() -> archive.coachNotes().unreviewed(chosen), ids -> {
            waiting = ids;
            done = 0;
            reviewNext();
        });
    }

    /** Tells whether some games still wait for their review. */
    boolean isPending() {
        return done < waiting.size();
    }

    private void toggle() {
        cancelled = !cancelled;
        mode.ifPresent(this::start);
    }

    private void reviewNext() {
        int left = waiting.size() - done;
        caption.setText(
                cancelled ? Text.get("coach.waiting", left) : Text.get("coach.catchingUp", done + 1, waiting.size()));
        button.setText(Text.get(cancelled ? "coach.resume" : "button.cancel"));
        bar.setValue(0);
        if (left == 0 && button.isFocusOwner()) {
            navigator.stage().takeFocus();
        }
        setVisible(left > 0);
        onChange.run();
        if (left > 0 && !cancelled) {
            long id = waiting.get(done);
            tasks.inDatabase(() -> archive.saved(id), this::review, this::skip);
        }
    }

    private void review(SavedGame saved) {
        Tasks scope = tasks;
        bar.setMaximum(saved.result().bricks());
        IntPredicate advance = ReviewProgress.feed(bar, 0, scope);
        Tasks.Work<Optional<Review>> work = () -> {
            TetrisGame game = saved.play();
            int threads = Runtime.getRuntime().availableProcessors();
            return Review.isPossible(game) ? Review.of(game, threads, advance) : Optional.empty();
        };
        Consumer<Review> keep =
                review -> scope.inDatabase(() -> archive.coachNotes().keep(saved, review), id -> moveOn(), this::skip);
        scope.compute(work, review -> review.ifPresentOrElse(keep, this::moveOn), this::skip);
    }

    private void skip(String reason) {
        navigator.stage().noticeOnce(Text.get("coach.skipped", reason));
        moveOn();
    }

    private void moveOn() {
        done++;
        reviewNext();
    }

    @Override
    public void removeNotify() {
        tasks.cancel();
        super.removeNotify();
    }
}
