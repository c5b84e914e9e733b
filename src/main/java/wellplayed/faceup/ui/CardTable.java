package wellplayed.faceup.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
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

/** Plays one deal: its cards and totals on the felt, the buttons to stop and to ask for a hint, and the coach. */
final class CardTable extends JPanel {
    private static final double COACH_SHARE = 0.37;
    private static final int DIGIT_KEYS = 10;

    private final Deal deal;
    private final FaceUpRound round;
    private final Tasks tasks;
    private final Results results;
    private final List<CardButton> cards = new ArrayList<>();
    private final Felt felt;
    private final CoachPanel coach;
    private final JButton hint = Widgets.button(Text.get("table.hint"), this::askForHint);
    private final JButton stop = Widgets.button(Text.get("table.stop"), this::stop);
    private final JButton again;
    private boolean hinted;

    /** Whether the deal of the day was tried before. It is empty until the database has answered. */
    private Optional<Boolean> repeat = Optional.empty();

    /** {@code options} are shown beside the table's own buttons. */
    CardTable(Deal deal, JComponent options, Tasks tasks, Results results, Runnable dealAgain) {
        super(new BorderLayout(0, UIScale.scale(Widgets.GAP)));
        this.deal = deal;
        this.round = deal.round();
        this.tasks = tasks;
        this.results = results;
        again = Widgets.primaryButton(Text.get("table.again"), dealAgain);
        coach = new CoachPanel(round.hand());
        round.hand().getCards().forEach(this::addCard);
        felt = new Felt(cards);
        setOpaque(false);
        add(felt);
        JPanel controls = Widgets.spread(options, Widgets.line(hint, stop, again));
        add(Widgets.headed(Widgets.GAP, controls, coach), BorderLayout.SOUTH);
        hint.setToolTipText(Text.get("table.hint.tip"));
        Keys.bind(this, WHEN_IN_FOCUSED_WINDOW, "H", this::askForHint);
        Keys.bind(this, WHEN_IN_FOCUSED_WINDOW, "S", this::stop);
        update();
    }

    private void addCard(FaceUpCard card) {
        int index = cards.size();
        CardButton button = new CardButton(card, index + 1, () -> flip(index));
        for (String keypad : List.of("", "NUMPAD")) {
            Keys.bind(this, WHEN_IN_FOCUSED_WINDOW, keypad + (index + 1) % DIGIT_KEYS, () -> button.doClick(0));
        }
        cards.add(button);
    }

    Deal deal() {
        return deal;
    }

    /** Tells the table whether this deal of the day was played before, so that it can say that it is not ranked. */
    void setRepeat(boolean playedBefore) {
        repeat = Optional.of(playedBefore);
        showStanding();
    }

    /** Ends the game if the player has flipped a card or had a hint. */
    void endIfBegun() {
        if (hinted || !round.picks().isEmpty()) {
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
        if (!round.isOver()) {
            results.changed(deal, Optional::empty, hinted);
        }
        update();
    }

    private void stop() {
        if (!round.isOver()) {
            round.stop();
            update();
        }
    }

    private void update() {
        boolean over = round.isOver();
        again.setVisible(over);
        if (over) {
            again.requestFocusInWindow();
        }
        hint.setVisible(!over);
        stop.setVisible(!over);
        for (int i = 0; i < cards.size(); i++) {
            CardButton button = cards.get(i);
            button.refresh(over);
            button.setCaption(captionOf(i), round.hand().getCard(i).isFaceUp());
        }
        showStanding();
        if (over) {
            coach.showText(Text.get("table.thinking"));
            showResult();
            review();
        } else {
            coach.showRules();
            felt.setFigures(
                    Plaque.figure("table.up", round.hand().faceUpTotal()),
                    Plaque.figure("table.down", round.hand().faceDownTotal()),
                    Plaque.figure("table.flipsLeft", round.flipsLeft()));
        }
        felt.animate();
    }

    /** Returns a caption. A card that was seen keeps showing its points, since the coach assumes they are known. */
    private String captionOf(int index) {
        FaceUpCard card = round.hand().getCard(index);
        if (card.isFaceUp()) {
            return Text.get("card.counts", card.getSignedPoints());
        }
        return round.isOver() || round.picks().contains(index) ? Text.get("card.hidden", card.getSignedPoints()) : "";
    }

    /** Names the deal on the table's rim, and says whether it is ranked. */
    private void showStanding() {
        String standing = Text.get(standingKey());
        felt.setTitle(
                deal.source() == Deal.Source.DAILY ? Text.get("table.dailyTitle", deal.day(), standing) : standing);
    }

    private String standingKey() {
        if (!deal.isRankable()) {
            return "table.unranked";
        }
        if (repeat.orElse(false) || hinted) {
            return repeat.orElse(false) ? "table.repeat" : "table.hinted";
        }
        return deal.source() == Deal.Source.DAILY && repeat.isEmpty() ? "table.firstTry" : "table.ranked";
    }

    /** Shows the score. A perfect one is celebrated, unless the hand had no points to win. */
    private void showResult() {
        Plaque score = Plaque.figure("faceup.score", round.score());
        Plaque best = Plaque.figure("table.bestPossible", round.bestScore());
        if (round.score() == round.bestScore() && round.score() > 0) {
            felt.setFigures(score, Plaque.brass(Text.get("table.perfect")), best);
            felt.celebrate();
        } else {
            felt.setFigures(score, best);
        }
    }

    void askForHint() {
        if (round.isOver()) {
            return;
        }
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
        results.changed(deal, Optional::empty, true);
        showStanding();
        coach.showHint(advice);
        for (int i = 0; i < cards.size(); i++) {
            Choice choice = advice.of(i);
            String caption = Text.get("hint.card", Fractions.rounded(choice.value()));
            cards.get(i).setCaption(caption, advice.lossOf(choice).signum() == 0);
        }
        felt.repaint();
    }

    private void review() {
        CompletableFuture<Optional<Review>> review = tasks.compute(
                () -> Review.of(round),
                result -> result.ifPresentOrElse(
                        coach::showReview, () -> coach.showText(Text.get("faceup.cannotReview", Solver.MAX_UNSEEN))),
                reason -> coach.showText(Text.get("failure.text", reason)));
        results.changed(deal, review.exceptionally(bug -> Optional.empty())::join, hinted);
    }

    /** Receives the state of the game. */
    @FunctionalInterface
    interface Results {
        /** Called after each flip or hint, and at the end. Then {@code review} blocks until the solver has finished. */
        void changed(Deal deal, Supplier<Optional<Review>> review, boolean hinted);
    }
}
