package wellplayed.tetris.ui.coach;

import java.awt.BorderLayout;
import java.awt.Color;
import javax.swing.JComponent;
import javax.swing.JLabel;
import wellplayed.widget.Widgets;

/** Makes the entries of a legend: a mark in its colour, and what it means. */
final class Legend {
    static final String SQUARE = "■";
    static final String DOT = "●";
    static final String CROSS = "×";
    static final String DASH = "—";

    private Legend() {}

    static JComponent entry(String mark, Color color, String meaning) {
        JLabel symbol = Widgets.label(mark + " ", "");
        symbol.setForeground(color);
        JComponent entry = Widgets.clear(new BorderLayout());
        entry.add(symbol, BorderLayout.WEST);
        entry.add(Widgets.label(meaning, "muted"));
        return entry;
    }
}
