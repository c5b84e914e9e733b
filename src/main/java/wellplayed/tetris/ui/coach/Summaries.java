package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.tetris.review.Advice;
import wellplayed.tetris.review.Figure;
import wellplayed.tetris.review.Table;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** Builds the parts of a review that are only words and numbers. */
final class Summaries {
    private Summaries() {}

    /** Returns the figures in large type, side by side. */
    static JComponent figures(List<Figure> figures) {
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
        place.insets = new Insets(1, 0, 1, UIScale.scale(Widgets.WIDE_GAP));
        for (place.gridy = 0; place.gridy < table.rows().size(); place.gridy++) {
            List<String> row = table.rows().get(place.gridy);
            for (place.gridx = 0; place.gridx < row.size(); place.gridx++) {
                place.weightx = place.gridx == 0 ? 0 : 1;
                cells.add(Widgets.label(row.get(place.gridx), place.gridy == 0 ? "muted" : ""), place);
            }
        }
        return Widgets.column(2, Widgets.label(table.title(), "accent"), cells);
    }
}
