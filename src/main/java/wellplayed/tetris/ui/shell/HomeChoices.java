package wellplayed.tetris.ui.shell;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.FlowLayout;
import java.util.List;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.settings.Setting;
import wellplayed.settings.Settings;
import wellplayed.tetris.rules.Hardness;
import wellplayed.tetris.rules.Mode;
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
            JButton button = button(
                    settings,
                    Preferences.HARDNESS,
                    hardness,
                    Text.of("home.hardness", hardness),
                    "home.hardness.chosen");
            button.setToolTipText(Text.get("home.hardness.tip", hardness.level()));
            button.putClientProperty(FlatClientProperties.STYLE, "margin: 4,0,4,0");
            row.add(button);
        }
        return row;
    }

    /** Returns the buttons that choose the lengths of the races, and the rules. */
    static JComponent solo(Settings settings) {
        JPanel rules = Widgets.named(Widgets.row(0), Text.get("setting.rules"));
        for (ChosenRules each : ChosenRules.values()) {
            JButton button = button(settings, Preferences.RULES, each, Text.of("rules", each), "rules.chosen");
            button.setToolTipText(Text.of("rules.tip", each));
            button.putClientProperty(FlatClientProperties.STYLE, "margin: 3,8,3,8");
            rules.add(button);
        }
        JPanel all = Widgets.clear(new FlowLayout(FlowLayout.RIGHT, 0, 0));
        List.of(lengths(settings, Mode.SPRINT), lengths(settings, Mode.DIG), rules)
                .forEach(all::add);
        return all;
    }

    private static JComponent lengths(Settings settings, Mode race) {
        JPanel row = Widgets.clear(new FlowLayout(FlowLayout.LEFT, 0, 0));
        row.add(Widgets.label(Text.of("mode", race) + " ", "muted"));
        for (Mode length : race.lengths()) {
            int amount = length.goal().amount();
            JButton button =
                    button(settings, Preferences.lengthOf(race), length, Text.number(amount), "home.length.chosen");
            button.setToolTipText(Text.get("mode." + race.id() + ".line", amount));
            button.putClientProperty(FlatClientProperties.STYLE, "margin: 3,5,3,5");
            row.add(Widgets.named(button, button.getToolTipText()));
        }
        row.add(Box.createHorizontalStrut(UIScale.scale(Widgets.GAP)));
        return row;
    }

    /** Returns a button that gives a setting one value, and stands out while the setting has that value. */
    private static <E> JButton button(Settings settings, Setting<E> setting, E value, String text, String chosenKey) {
        JButton button = Widgets.button(text, () -> settings.set(setting, value));
        settings.follow(() -> {
            boolean chosen = settings.get(setting).equals(value);
            Widgets.styled(button, chosen ? "segment primary" : "segment");
            button.getAccessibleContext().setAccessibleDescription(chosen ? Text.get(chosenKey) : null);
        });
        return button;
    }
}
