package wellplayed.tetris.ui.shell;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import wellplayed.settings.Setting;
import wellplayed.settings.Settings;
import wellplayed.tetris.rules.Hardness;
import wellplayed.tetris.session.ChosenRules;
import wellplayed.tetris.session.Preferences;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/** The rows of buttons on the home screen that choose how the next game is played. */
final class HomeChoices {
    private HomeChoices() {}

    /** Returns the buttons on Classic's tile that choose its hardness. */
    static JComponent hardness(Settings settings) {
        JPanel row = Widgets.named(Widgets.row(0), Text.get("menu.hardness"));
        for (Hardness hardness : Hardness.values()) {
            JButton button = button(settings, Preferences.HARDNESS, hardness, "home.hardness");
            button.setToolTipText(Text.get("home.hardness.tip", hardness.level()));
            button.putClientProperty(FlatClientProperties.STYLE, "margin: 4,0,4,0");
            row.add(button);
        }
        return row;
    }

    /** Returns the buttons that choose the rules, after a line that explains the chosen ones. */
    static JComponent rules(Settings settings) {
        JPanel row = Widgets.named(Widgets.row(0), Text.get("setting.rules"));
        for (ChosenRules rules : ChosenRules.values()) {
            JButton button = button(settings, Preferences.RULES, rules, "rules");
            button.setToolTipText(Text.of("rules.tip", rules));
            button.putClientProperty(FlatClientProperties.STYLE, "margin: 3,10,3,10");
            row.add(button);
        }
        JLabel line = Widgets.label("", "muted");
        line.setHorizontalAlignment(SwingConstants.RIGHT);
        settings.follow(() -> line.setText(Text.of("rules.line", settings.get(Preferences.RULES))));
        return Widgets.spread(line, row);
    }

    /** Returns a button that gives a setting one value, and stands out while the setting has that value. */
    private static <E extends Enum<E>> JButton button(Settings settings, Setting<E> setting, E value, String textKey) {
        JButton button = Widgets.button(Text.of(textKey, value), () -> settings.set(setting, value));
        settings.follow(() -> {
            boolean chosen = settings.get(setting).equals(value);
            Widgets.styled(button, chosen ? "segment primary" : "segment");
            button.getAccessibleContext().setAccessibleDescription(chosen ? Text.get(textKey + ".chosen") : null);
        });
        return button;
    }
}
