package wellplayed.faceup.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.FocusEvent;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.faceup.FaceUpCard;
import wellplayed.faceup.solver.CoachWords;
import wellplayed.faceup.solver.Grade;
import wellplayed.faceup.solver.Review;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/**
 * One turn of a review: a small card, what the player did, the verdict and the luck. It takes the focus, so that the
 * arrow keys can scroll through a review.
 */
final class TurnRow extends JPanel {
    private static final int ONE_LINE_HEIGHT = 25;
    private static final int ACTION_COLUMN = 240;
    private static final double CARD_SHARE = 0.88;
    private static final int CARD_COLUMN = 36;

    private final Optional<FaceUpCard> card;
    private final JLabel action;
    private final JLabel verdict;
    private final JLabel luck;
    private boolean oneLine;

    TurnRow(Review.Decision turn, CoachWords words) {
        super(new BorderLayout());
        card = words.cardOf(turn.made());
        action = Widgets.label(words.action(turn), "");
        verdict = Widgets.label(words.verdict(turn), styleOf(Grade.of(turn.lost())));
        luck = Widgets.label(words.luck(turn).orElse(""), "muted");
        arrange();
        setBorder(BorderFactory.createEmptyBorder(1, UIScale.scale(CARD_COLUMN), 1, UIScale.scale(Widgets.GAP)));
        setOpaque(false);
        setFocusable(true);
        enableEvents(FocusEvent.FOCUS_EVENT_MASK);
        Widgets.named(this, (words.action(turn) + ". " + words.verdict(turn) + " " + luck.getText()).strip());
    }

    /** Puts the verdict beside the action, or below it. */
    void setOneLine(boolean wanted) {
        if (wanted != oneLine) {
            oneLine = wanted;
            arrange();
        }
    }

    private void arrange() {
        removeAll();
        action.setPreferredSize(oneLine ? UIScale.scale(new Dimension(ACTION_COLUMN, ONE_LINE_HEIGHT)) : null);
        add(action, BorderLayout.WEST);
        add(luck, BorderLayout.EAST);
        add(verdict, oneLine ? BorderLayout.CENTER : BorderLayout.SOUTH);
    }

    private static String styleOf(Grade grade) {
        return switch (grade) {
            case BEST, GOOD -> "good";
            case INACCURACY -> "muted";
            case MISTAKE, BLUNDER -> "bad";
        };
    }

    @Override
    protected void processFocusEvent(FocusEvent event) {
        super.processFocusEvent(event);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            Dimension size = pen.sizeOf(this);
            if (isFocusOwner()) {
                Rectangle ring = new Rectangle(1, 1, size.width - 2, size.height - 2);
                pen.outline(Theme.colors().accent(), Pen.rounded(ring, pen.pixels(Widgets.GAP)), pen.pixels(1));
            }
            pen.graphics().translate((int) pen.pixels(CARD_COLUMN) / 2, size.height / 2);
            card.ifPresent(new CardPainter(pen, size.height * CARD_SHARE / CardPainter.ASPECT)::drawMiniature);
        }
    }
}
