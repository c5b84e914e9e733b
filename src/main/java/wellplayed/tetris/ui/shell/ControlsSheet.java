package wellplayed.tetris.ui.shell;

import javax.swing.JPanel;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** Tells which key does what. */
final class ControlsSheet {

    private ControlsSheet() {}

    static Sheet of(KeyMap keys) {
        JPanel lines = Widgets.column(Widgets.GAP / 2);
        for (Control control : Control.values()) {
            lines.add(Widgets.spread(
                    Widgets.label(Text.of("control", control), ""), Widgets.label(keys.describe(control), "accent")));
        }
        return new Sheet(Text.get("controls.title"))
                .with(lines)
                .with(new Paragraph(Text.get("controls.rules"), "muted"))
                .closeButton();
    }
}
