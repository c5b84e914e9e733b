package wellplayed.faceup.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.faceup.FaceUpHand;
import wellplayed.faceup.solver.Advice;
import wellplayed.faceup.solver.Choice;
import wellplayed.faceup.solver.CoachWords;
import wellplayed.faceup.solver.Fractions;
import wellplayed.faceup.solver.Review;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** The panel under the cards. It shows the rules at first, and later a hint or the review. */
final class CoachPanel extends JPanel {
    /** The width from which each turn of a review fits on one line. */
    private static final int WIDE = 830;

    private final CoachWords words;
    private final List<TurnRow> rows = new ArrayList<>();

    CoachPanel(FaceUpHand hand) {
        super(new BorderLayout());
        words = new CoachWords(hand);
        setOpaque(false);
    }

    void showText(String text) {
        show(Widgets.scrolling(new Paragraph(text, "muted")));
    }

    void showRules() {
        show(Widgets.scrolling(Widgets.headed(0, new Paragraph(Text.get("table.rules"), "muted"), new PointsLegend())));
    }

    void showHint(Advice advice) {
        JPanel actions = Widgets.column(Widgets.GAP / 2);
        for (Choice choice : advice.distinct()) {
            String style = advice.lossOf(choice).signum() == 0 ? "accent" : "";
            JLabel value = Widgets.label(Fractions.rounded(choice.value()), style);
            actions.add(Widgets.spread(Widgets.label(words.offer(choice), style), value));
        }
        JComponent list = Widgets.scrolling(actions);
        int widthWithScrollBar = actions.getPreferredSize().width + UIScale.scale(Widgets.WIDE_GAP);
        list.setPreferredSize(new Dimension(widthWithScrollBar, 0));
        JPanel values = titled(Text.get("hint.values"), list);
        if (advice.odds().isEmpty()) {
            show(values);
        } else {
            String odds =
                    Text.get("hint.odds", Text.percent(advice.chanceOfRed().doubleValue(), 0));
            show(Widgets.spread(titled(odds, new OddsChart(advice.odds())), values));
        }
    }

    /** Shows the verdict on the game and the parts of its score, above the verdict on each turn. */
    void showReview(Review review) {
        String lostStyle = review.lost().signum() == 0 ? "good" : "bad";
        JPanel parts = Widgets.line(
                part("faceup.worth", Fractions.rounded(review.worth()), ""),
                part("faceup.luck", Fractions.signed(review.luck()), ""),
                part("faceup.choices", Fractions.signed(review.lost().negate()), lostStyle),
                part("faceup.score", String.valueOf(review.score()), "accent"));
        JPanel turns = Widgets.named(Widgets.column(2), Text.get("faceup.review"));
        review.decisions().forEach(turn -> rows.add(new TurnRow(turn, words)));
        rows.forEach(turns::add);
        JPanel summary = Widgets.column(2, Widgets.label(words.verdict(review), "heading"), parts);
        show(Widgets.headed(Widgets.GAP, summary, Widgets.scrolling(turns)));
    }

    @Override
    public void doLayout() {
        rows.forEach(row -> row.setOneLine(getWidth() >= UIScale.scale(WIDE)));
        super.doLayout();
    }

    private static JPanel part(String nameKey, String value, String style) {
        return Widgets.line(Widgets.label(Text.get(nameKey), "muted"), Widgets.label(value + " ", style));
    }

    private static JPanel titled(String title, JComponent content) {
        return Widgets.headed(Widgets.GAP, Widgets.label(title, "muted"), content);
    }

    private void show(JComponent content) {
        Widgets.replaceContent(this, Widgets.card(content));
    }
}
