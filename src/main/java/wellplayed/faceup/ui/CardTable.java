package wellplayed.faceup.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.faceup.FaceUpCard;
import wellplayed.faceup.FaceUpRound;
import wellplayed.faceup.records.Deal;
import wellplayed.faceup.solver.Advice;
import wellplayed.faceup.solver.Choice;
import wellplayed.faceup.solver.Fractions;
import wellplayed.faceup.solver.Review;
import wellplayed.faceup.solver.Solver;
import wellplayed.task.Tasks;
import wellplayed.text.Text;
import wellplayed.widget.Keys;
import wellplayed.widget.Widgets;

/** The view of one deal: its cards, its totals, the coach's panel, and the buttons to stop and to ask for a hint. */
final class CardTable extends JPanel {
    private static final double COACH_SHARE = 0.34;
    private static final int DIGIT_KEYS = 10;

    private final Deal deal;
    private final FaceUpRound round;
    private final Tasks tasks;
    private final Listener listener;
    private final List<CardButton> cards = new ArrayList<>();
    private final JPanel figures = Widgets.clear(new BorderLayout());
    private final CoachPanel coach = new CoachPanel();
    private final JButton hint = Widgets.button(Text.get("table.hint"), this::askForHint);
    private final JButton stop = Widgets.button(Text.get("table.stop"), this::stop);
    private final JButton again;
    private boolean hinted;

    CardTable(Deal deal, Tasks tasks, Listener listener) {
        super(new BorderLayout(0, UIScale.scale(Widgets.GAP)));
        this.deal = deal;
        this.round = deal.round();
        this.tasks = tasks;
        this.listener = listener;
        this.again = Widgets.primaryButton(Text.get("table.again"), listener::dealAgain);
        setOpaque(false);
        add(createCards());
        JPanel controls = Widgets.spread(figures, Widgets.line(hint, stop, again));
        add(Widgets.headed(Widgets.GAP, controls, coach), BorderLayout.SOUTH);
        Keys.bind(this, WHEN_IN_FOCUSED_WINDOW, "H", hint::doClick);
        Keys.bind(this, WHEN_IN_FOCUSED_WINDOW, "S", stop::doClick);
        update();
    }

    private JComponent createCards() {
        CardRow row = new CardRow();
        for (FaceUpCard card : round.hand().getCards()) {
            int index = cards.size();
            CardButton button = new CardButton(card, index + 1, () -> flip(index));
            for (String keypad : List.of("", "NUMPAD")) {
                Keys.bind(this, WHEN_IN_FOCUSED_WINDOW, keypad + (index + 1) % DIGIT_KEYS, () -> button.doClick(0));
            }
            cards.add(button);
            row.add(button);
        }
        return row;
    }

    /** Ends the game if the player has flipped a card or had a hint, so that a bad deal cannot go unrecorded. */
    void leave() {
        if (!round.isOver() && (hinted || !round.picks().isEmpty())) {
            stop();
        }
    }

    @Override
    public boolean requestFocusInWindow() {
        return (round.isOver() ? again : cards.get(0)).requestFocusInWindow();
    }

    @Override
    public void doLayout() {
        coach.setPreferredSize(new Dimension(0, (int) (getHeight() * COACH_SHARE)));
        coach.getParent().invalidate();
        super.doLayout();
    }

    private void flip(int index) {
        round.flip(index);
        update();
    }

    private void stop() {
        round.stop();
        update();
    }

    private void update() {
        boolean over = round.isOver();
        again.setVisible(over);
        if (over) {
            again.requestFocusInWindow();
        }
        hint.setVisible(!over);
        stop.setVisible(!over);
        hint.setEnabled(!over);
        stop.setEnabled(!over);
        for (int i = 0; i < cards.size(); i++) {
            CardButton button = cards.get(i);
            button.refresh(over);
            button.setCaption(captionOf(i), over && round.hand().getCard(i).isFaceUp());
        }
        Widgets.replaceContent(figures, over ? finalFigures() : currentFigures());
        coach.showText(Text.get(over ? "table.thinking" : "table.rules"));
        if (over) {
            review();
        }
    }

    /** Returns a caption. A card that was seen keeps showing its points, since the coach assumes they are known. */
    private String captionOf(int index) {
        FaceUpCard card = round.hand().getCard(index);
        if (card.isFaceUp()) {
            return Text.get("card.counts", card.getSignedPoints());
        }
        return round.isOver() || round.picks().contains(index) ? Text.get("card.hidden", card.getSignedPoints()) : "";
    }

    private JPanel currentFigures() {
        Component up = figure("table.up", round.hand().faceUpTotal());
        Component down = figure("table.down", round.hand().faceDownTotal());
        return Widgets.row(Widgets.WIDE_GAP, up, down, figure("table.flipsLeft", round.flipsLeft()));
    }

    private JPanel finalFigures() {
        Component best = figure("table.bestPossible", round.bestScore());
        return Widgets.row(Widgets.WIDE_GAP, figure("faceup.score", round.score()), best);
    }

    private static Component figure(String nameKey, int value) {
        return Widgets.named(Widgets.figure(Text.get(nameKey), String.valueOf(value)), Text.get(nameKey) + " " + value);
    }

    private void askForHint() {
        List<Integer> picks = round.picks();
        tasks.compute(() -> Advice.after(round.hand().getCards(), picks, round.flips()), advice -> {
            if (!round.isOver() && picks.equals(round.picks())) {
                advice.ifPresentOrElse(
                        this::showHint, () -> coach.showText(Text.get("hint.cannot", Solver.MAX_UNSEEN)));
            }
        });
    }

    private void showHint(Advice advice) {
        hinted = true;
        coach.showHint(advice, round.hand());
        for (int i = 0; i < cards.size(); i++) {
            Choice choice = advice.of(i);
            String caption = Text.get("hint.card", Fractions.rounded(choice.value()));
            cards.get(i).setCaption(caption, advice.lossOf(choice).signum() == 0);
        }
    }

    private void review() {
        CompletableFuture<Optional<Review>> review = tasks.compute(
                () -> Review.of(round),
                result -> result.ifPresentOrElse(
                        known -> coach.showReview(known, round.hand()),
                        () -> coach.showText(Text.get("faceup.cannotReview", Solver.MAX_UNSEEN))),
                reason -> coach.showText(Text.get("failure.text", reason)));
        listener.finished(deal, review.exceptionally(bug -> Optional.empty())::join, hinted);
    }

    /** Receives the table's events. */
    interface Listener {
        /** Called when a game ends. {@code review} blocks until the solver has finished. */
        void finished(Deal deal, Supplier<Optional<Review>> review, boolean hinted);

        void dealAgain();
    }

    /** Lays the cards out as large as they fit: in one row, or in two if that makes them larger. */
    private static final class CardRow extends JPanel {
        private static final int WIDEST_CARD = 190;

        CardRow() {
            super(null);
            setOpaque(false);
        }

        @Override
        public void doLayout() {
            int count = getComponentCount();
            if (count == 0) {
                return;
            }
            int rows = cardWidth(2) > cardWidth(1) ? 2 : 1;
            int perRow = perRow(rows);
            int width = cardWidth(rows);
            int height = (int) (width * CardButton.ASPECT);
            for (int i = 0; i < count; i++) {
                int row = i / perRow;
                int left = (getWidth() - Math.min(perRow, count - row * perRow) * width) / 2;
                int top = (getHeight() - rows * height) / 2 + row * height;
                getComponent(i).setBounds(left + i % perRow * width, top, width, height);
            }
        }

        private int cardWidth(int rows) {
            int allowedByHeight = (int) (getHeight() / CardButton.ASPECT / rows);
            return Math.min(UIScale.scale(WIDEST_CARD), Math.min(getWidth() / perRow(rows), allowedByHeight));
        }

        private int perRow(int rows) {
            return (getComponentCount() + rows - 1) / rows;
        }
    }
}
