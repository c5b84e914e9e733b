package wellplayed.tetris.ui.shell;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.settings.Settings;
import wellplayed.tetris.rules.Hardness;
import wellplayed.tetris.session.Preferences;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/** The buttons on Classic's tile that choose the hardness of the next game. */
final class HardnessChoice {
    private HardnessChoice() {}

    static JComponent of(Settings settings) {
        JPanel row = Widgets.named(Widgets.row(0), Text.get("menu.hardness"));
        for (Hardness hardness : Hardness.values()) {
            JButton button = Widgets.button(
                    Text.of("home.hardness", hardness), () -> settings.set(Preferences.HARDNESS, hardness));
            button.setToolTipText(Text.get("home.hardness.tip", hardness.level()));
            row.add(button);
            button.putClientProperty(FlatClientProperties.STYLE, "margin: 4,0,4,0");
            settings.follow(() -> {
                boolean chosen = settings.get(Preferences.HARDNESS) == hardness;
                Widgets.styled(button, chosen ? "segment primary" : "segment");
                button.getAccessibleContext()
                        .setAccessibleDescription(chosen ? Text.get("home.hardness.chosen") : null);
            });
        }
        return row;
    }
}
