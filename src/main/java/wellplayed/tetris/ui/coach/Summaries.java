package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.tetris.review.Advice;
import wellplayed.tetris.review.Figure;
import wellplayed.tetris.review.Overview;
import wellplayed.tetris.review.Table;
import wellplayed.tetris.ui.exercise.Tooltips;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** Builds the parts of a review that are only words and numbers. */
final class Summaries {
    private Summaries() {}

    /** Returns the figures of a game, its story, a sprint's tables, and how its rules differ from the coach's. */
    static JPanel facts(Overview overview, List<Figure> grades) {
        JPanel facts = Widgets.column(Widgets.WIDE_GAP, figures(overview.figures()));
        overview.story().forEach(sentence -> facts.add(explained(sentence, "")));
        List<JComponent> tables = overview.sprint().stream()
                .flatMap(times -> times.tables().stream())
                .map(Summaries::table)
                .toList();
        if (!tables.isEmpty()) {
            facts.add(Widgets.row(Widgets.WIDE_GAP, tables.stream().limit(2).toArray(Component[]::new)));
            tables.stream().skip(2).forEach(facts::add);
        }
        if (!grades.isEmpty()) {
            facts.add(titled(Text.get("review.grades"), figures(grades)));
        }
        if (!overview.differences().isEmpty()) {
            facts.add(titled(
                    Text.get("review.differences"), explained(String.join("\n", overview.differences()), "muted")));
        }
        return facts;
    }

    /** Returns a panel in which {@code left} has its preferred width and {@code right} takes the rest. */
    static JComponent beside(JComponent left, JComponent right) {
        JPanel both = Widgets.clear(new BorderLayout(UIScale.scale(Widgets.WIDE_GAP), 0));
        both.add(left, BorderLayout.WEST);
        both.add(right);
        return both;
    }

    static JComponent titled(String title, JComponent content) {
        return Widgets.column(2, Widgets.label(title, "accent"), content);
    }

    /** Returns the figures in large type, side by side. */
    private static JComponent figures(List<Figure> figures) {
        return Widgets.row(
                Widgets.GAP,
                figures.stream()
                        .map(each -> Widgets.figure(each.name(), each.value()))
                        .toArray(Component[]::new));
    }

    /** Returns a paragraph whose tooltip explains its terms. */
    static Paragraph explained(String text, String style) {
        Paragraph paragraph = new Paragraph(text, style);
        Tooltips.explain(paragraph, text);
        return paragraph;
    }

    static JPanel advice(String heading, Advice advice) {
        return Widgets.column(
                2,
                Widgets.label(heading, "accent"),
                explained(advice.tip(), "heading"),
                explained(advice.evidence(), "muted"));
    }

    static JComponent table(Table table) {
        JPanel cells = Widgets.clear(new GridBagLayout());
        GridBagConstraints place = new GridBagConstraints();
        place.anchor = GridBagConstraints.WEST;
        place.insets = new Insets(1, 0, 1, UIScale.scale(Widgets.GAP));
        place.ipadx = UIScale.scale(Widgets.GAP);
        List<List<String>> rows = table.allRows();
        for (place.gridy = 0; place.gridy < rows.size(); place.gridy++) {
            List<String> row = rows.get(place.gridy);
            for (place.gridx = 0; place.gridx < row.size(); place.gridx++) {
                place.weightx = place.gridx == table.columns().size() - 1 ? 1 : 0;
                cells.add(Widgets.label(row.get(place.gridx), place.gridy == 0 ? "muted" : ""), place);
            }
        }
        return titled(table.title(), cells);
    }
}
