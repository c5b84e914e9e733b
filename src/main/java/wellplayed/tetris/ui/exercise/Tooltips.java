package wellplayed.tetris.ui.exercise;

import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.text.JTextComponent;
import wellplayed.tetris.coach.Term;

/** Gives a component a tooltip that explains each {@link Term} in its text. */
public final class Tooltips {
    private Tooltips() {}

    /** Sets a paragraph's text, together with the tooltip for it. */
    public static void setText(JTextComponent paragraph, String text) {
        paragraph.setText(text);
        explain(paragraph, text);
    }

    /** Explains the terms of a text, one to a line. A text without any gives no tooltip. */
    public static void explain(JComponent component, String text) {
        String lines = Term.in(text).stream().map(Term::explanation).collect(Collectors.joining("<br>"));
        component.setToolTipText(lines.isEmpty() ? null : "<html>" + lines);
    }
}
