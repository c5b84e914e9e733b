package wellplayed.widget;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import wellplayed.settings.Setting;
import wellplayed.settings.Settings;
import wellplayed.text.Text;

/** Creates controls that are bound to a setting: each shows the current value, and applies a change at once. */
public record SettingControls(Settings settings) {
    /** Returns a check box whose text has the key {@code setting.NAME}. */
    public JComponent flag(Setting<Boolean> setting) {
        JCheckBox box = new JCheckBox(nameOf(setting));
        box.setOpaque(false);
        box.addActionListener(event -> settings.set(setting, box.isSelected()));
        settings.follow(() -> box.setSelected(settings.get(setting)));
        return box;
    }

    /** Returns a slider, under a line with the setting's name and its formatted value. */
    public JComponent slider(Setting<Integer> setting, int least, int most, IntFunction<String> format) {
        JSlider slider = Widgets.slider(nameOf(setting), least, most, least);
        JLabel value = Widgets.label("", "accent");
        settings.follow(() -> {
            slider.setValue(settings.get(setting));
            value.setText(format.apply(slider.getValue()));
        });
        slider.addChangeListener(event -> settings.set(setting, slider.getValue()));
        return Widgets.column(0, Widgets.spread(Widgets.label(nameOf(setting), ""), value), slider);
    }

    /** Returns a row of buttons, one for each choice, under the setting's name. */
    public <T> JComponent choice(Setting<T> setting, List<T> choices, Function<T, String> naming) {
        JPanel row = Widgets.segments(choices, settings.get(setting), naming, choice -> settings.set(setting, choice));
        settings.follow(() -> IntStream.range(0, choices.size())
                .forEach(i -> ((JButton) row.getComponent(i))
                        .setSelected(choices.get(i).equals(settings.get(setting)))));
        return Widgets.column(Widgets.GAP / 2, Widgets.label(nameOf(setting), ""), row);
    }

    private static String nameOf(Setting<?> setting) {
        return Text.get("setting." + setting.name());
    }
}
