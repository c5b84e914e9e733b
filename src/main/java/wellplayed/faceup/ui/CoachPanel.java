package wellplayed.faceup.ui;

import java.awt.BorderLayout;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import wellplayed.faceup.FaceUpHand;
import wellplayed.faceup.solver.Advice;
import wellplayed.faceup.solver.Choice;
import wellplayed.faceup.solver.Fractions;
import wellplayed.faceup.solver.Review;
import wellplayed.text.Text;
import wellplayed.widget.DataTable;
import wellplayed.widget.DataTable.Column;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** The panel under the cards. It shows the rules at first, and later a hint or the review. */
final class CoachPanel extends JPanel {
    CoachPanel() {
        super(new BorderLayout());
        setOpaque(false);
    }

    void showText(String text) {
        show(Widgets.scrolling(new Paragraph(text, "muted")));
    }

    void showHint(Advice advice, FaceUpHand hand) {
        JPanel actions = Widgets.column(Widgets.GAP / 2);
        for (Choice choice : advice.distinct()) {
            String style = advice.lossOf(choice).signum() == 0 ? "accent" : "";
            JLabel value = Widgets.label(Fractions.rounded(choice.value()), style);
            actions.add(Widgets.spread(Widgets.label(describe(choice, hand), style), value));
        }
        JPanel values = titled(Text.get("hint.values"), Widgets.scrolling(actions));
        if (advice.odds().isEmpty()) {
            show(values);
        } else {
            String odds =
                    Text.get("hint.odds", Text.percent(advice.chanceOfRed().doubleValue(), 0));
            show(Widgets.spread(titled(odds, new OddsChart(advice.odds())), values));
        }
    }

    void showReview(Review review, FaceUpHand hand) {
        List<Column<Review.Decision>> columns = List.of(
                Column.text("faceup.made", Column.WIDE, turn -> describe(turn.made(), hand)),
                Column.text("faceup.best", Column.WIDE, turn -> describeBest(turn, hand)),
                Column.number("faceup.lost", Column.NARROW, turn -> Fractions.rounded(turn.lost())),
                Column.number("faceup.luck", Column.NARROW, turn -> Fractions.signed(turn.luck())));
        DataTable<Review.Decision> turns = new DataTable<>(Text.get("faceup.review"), columns, 1);
        turns.setRows(review.decisions());
        String lostStyle = review.lost().signum() == 0 ? "good" : "bad";
        JPanel breakdown = Widgets.column(
                Widgets.GAP / 2,
                part("faceup.worth", Fractions.rounded(review.worth()), ""),
                part("faceup.luck", Fractions.signed(review.luck()), ""),
                part("faceup.choices", Fractions.signed(review.lost().negate()), lostStyle),
                new JSeparator(),
                part("faceup.score", String.valueOf(review.score()), "accent"));
        show(Widgets.spread(Widgets.scrolling(turns), breakdown));
    }

    private static JPanel part(String nameKey, String value, String style) {
        return Widgets.spread(Widgets.label(Text.get(nameKey), "muted"), Widgets.label(value, style));
    }

    private static JPanel titled(String title, JComponent content) {
        return Widgets.headed(Widgets.GAP, Widgets.label(title, "muted"), content);
    }

    private void show(JComponent content) {
        Widgets.replaceContent(this, Widgets.card(content));
    }

    private static String describeBest(Review.Decision turn, FaceUpHand hand) {
        return turn.lost().signum() == 0 ? Text.get("faceup.same") : describe(turn.best(), hand);
    }

    private static String describe(Choice choice, FaceUpHand hand) {
        return Text.of("choice", choice.kind(), choice.kind() == Choice.Kind.STOP ? "" : hand.getCard(choice.card()));
    }
}
