package wellplayed.faceup.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.util.List;
import javax.swing.JComponent;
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

/** The place under the cards where the coach speaks: the rules at first, then a hint or the review. */
final class CoachPanel extends JPanel {

    CoachPanel() {
        super(new BorderLayout());
        setOpaque(false);
    }

    void say(String text) {
        show(Widgets.scrolling(new Paragraph(text, "muted")));
    }

    void showHint(Advice advice, FaceUpHand hand) {
        JPanel actions = Widgets.column(Widgets.GAP / 2);
        for (Choice choice : advice.distinct()) {
            String style = advice.lossOf(choice).signum() == 0 ? "accent" : "";
            actions.add(Widgets.spread(
                    Widgets.label(describe(choice, hand), style),
                    Widgets.label(Fractions.rounded(choice.value()), style)));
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
        DataTable<Review.Decision> turns = new DataTable<>(
                Text.get("faceup.review"),
                List.of(
                        Column.text("faceup.made", Column.WIDE, turn -> describe(turn.made(), hand)),
                        Column.text(
                                "faceup.best",
                                Column.WIDE,
                                turn -> turn.lost().signum() == 0
                                        ? Text.get("faceup.same")
                                        : describe(turn.best(), hand)),
                        Column.number("faceup.lost", Column.NARROW, turn -> Fractions.rounded(turn.lost())),
                        Column.number("faceup.luck", Column.NARROW, turn -> Fractions.signed(turn.luck()))),
                1);
        turns.setRows(review.decisions());
        JPanel split = Widgets.column(
                Widgets.GAP / 2,
                part("faceup.worth", Fractions.rounded(review.worth()), ""),
                part("faceup.luck", Fractions.signed(review.luck()), ""),
                part(
                        "faceup.choices",
                        Fractions.signed(review.lost().negate()),
                        review.lost().signum() == 0 ? "good" : "bad"),
                new JSeparator(),
                part("faceup.score", String.valueOf(review.score()), "accent"));
        show(Widgets.spread(Widgets.scrolling(turns), split));
    }

    private static JPanel part(String nameKey, String value, String style) {
        return Widgets.spread(Widgets.label(Text.get(nameKey), "muted"), Widgets.label(value, style));
    }

    private static JPanel titled(String title, JComponent content) {
        JPanel panel = Widgets.clear(new BorderLayout(0, UIScale.scale(Widgets.GAP)));
        panel.add(Widgets.label(title, "muted"), BorderLayout.NORTH);
        panel.add(content);
        return panel;
    }

    private void show(JComponent content) {
        Widgets.replaceContent(this, Widgets.card(content));
    }

    private static String describe(Choice choice, FaceUpHand hand) {
        return Text.of("choice", choice.kind(), choice.kind() == Choice.Kind.STOP ? "" : hand.getCard(choice.card()));
    }
}
