package wellplayed.tetris.ui.coach;

import java.awt.GridBagLayout;
import java.util.function.ObjLongConsumer;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.theme.Background;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** Reviews a game in the background, behind a bar that shows how far it is. Taking it off the screen cancels it. */
final class Reviewing extends JPanel {
    private final JProgressBar bar = new JProgressBar();
    private volatile boolean cancelled;

    /** Starts at once. The review is kept, if the game is the player's own, and handed over with the game's id or 0. */
    Reviewing(Desk desk, Attempt game, String caption, ObjLongConsumer<Review> onDone, Runnable cancel) {
        super(new GridBagLayout());
        setOpaque(false);
        bar.setMaximum(game.game().getTally().bricks());
        add(Widgets.column(
                Widgets.WIDE_GAP,
                Widgets.label(caption, "title"),
                Widgets.named(bar, caption),
                Widgets.button(Text.get("button.cancel"), cancel)));
        SavedGame saved = game.snapshot().saved();
        Background.compute(
                () -> Review.of(game.game(), Runtime.getRuntime().availableProcessors(), this::advance),
                done -> done.ifPresent(review -> desk.ask(
                        keeper -> keeper.archive().coachNotes().keep(saved, review),
                        id -> deliver(onDone, review, id),
                        reason -> {
                            desk.workshop().cannotSave(reason);
                            deliver(onDone, review, 0);
                        })));
    }

    private boolean advance(int bricks) {
        SwingUtilities.invokeLater(() -> bar.setValue(bricks));
        return !cancelled;
    }

    private void deliver(ObjLongConsumer<Review> onDone, Review review, long id) {
        if (!cancelled) {
            onDone.accept(review, id);
        }
    }

    @Override
    public void removeNotify() {
        cancelled = true;
        super.removeNotify();
    }
}
