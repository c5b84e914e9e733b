package wellplayed.tetris.ui.history;

import java.awt.BorderLayout;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.time.Duration;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.tetris.records.Totals;
import wellplayed.tetris.rules.Gravity;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/** The strip of lifetime totals above the progress charts. */
public final class TotalsView {
    private TotalsView() {}

    public static JComponent of(Totals totals) {
        JPanel strip = Widgets.styled(new JPanel(new BorderLayout()), "card");
        JPanel figures = Widgets.clear(new GridBagLayout());
        // The figures share the spare width, since equal columns would clip the longest name in a small window.
        GridBagConstraints place = new GridBagConstraints();
        place.weightx = 1;
        List<JComponent> parts = List.of(
                figure("totals.games", Text.number(totals.games())),
                figure("totals.time", time(totals.steps())),
                figure("totals.pieces", Text.number(totals.bricks())),
                figure("totals.lines", Text.number(totals.lines())),
                figure("totals.keys", Text.number(totals.keys())),
                figure("totals.matches", Text.number(totals.matchesWon())));
        parts.forEach(part -> figures.add(part, place));
        strip.add(Widgets.padded(figures, Widgets.GAP));
        strip.setToolTipText(Text.get("totals.tip"));
        return Widgets.named(strip, Text.get("totals.title"));
    }

    /** Formats a time in the two largest units that matter, or in hours alone once the minutes no longer do. */
    static String time(long steps) {
        Duration time = Duration.ofSeconds(steps / Gravity.STEPS_PER_SECOND);
        if (time.toDays() > 0) {
            return Text.get("totals.time.long", time.toHours());
        }
        return time.toHours() > 0
                ? Text.get("totals.time.hours", time.toHours(), time.toMinutesPart())
                : Text.get("totals.time.minutes", time.toMinutes(), time.toSecondsPart());
    }

    private static JComponent figure(String nameKey, String value) {
        return Widgets.column(
                0, Widgets.centredLabel(value, "heading lit"), Widgets.centredLabel(Text.get(nameKey), "muted"));
    }
}
