package wellplayed.tetris.ui.screen;

import java.util.List;
import java.util.function.Function;
import javax.swing.JPanel;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.paint.Figure;
import wellplayed.theme.Paragraph;
import wellplayed.theme.Sheet;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** Tells which key does what. */
public final class ControlsSheet {
    private static final List<Control> CLASSIC_LEGEND = List.of(
            Control.LEFT,
            Control.RIGHT,
            Control.CLOCKWISE,
            Control.SOFT_DROP,
            Control.HARD_DROP,
            Control.FASTER,
            Control.PAUSE,
            Control.NEW_GAME);
    private static final List<Control> MODERN_LEGEND = List.of(
            Control.LEFT,
            Control.RIGHT,
            Control.CLOCKWISE,
            Control.COUNTER_CLOCKWISE,
            Control.SOFT_DROP,
            Control.HARD_DROP,
            Control.HOLD,
            Control.RESTART);

    private ControlsSheet() {}

    public static Sheet of(KeyMap keys) {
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

    /** Returns the few keys that are explained beside the well. */
    public static Function<RuleSet, List<Figure>> legend(KeyMap keys) {
        List<Figure> classic = legend(keys, CLASSIC_LEGEND);
        List<Figure> modern = legend(keys, MODERN_LEGEND);
        return rules -> rules.has(Property.MODERN) ? modern : classic;
    }

    private static List<Figure> legend(KeyMap keys, List<Control> controls) {
        return controls.stream()
                .map(control -> new Figure(Text.of("control", control), keys.shortLabel(control)))
                .toList();
    }
}
