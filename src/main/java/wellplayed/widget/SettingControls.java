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

/**
 * Creates controls that are bound to a setting: each shows the current value, and applies a change at once. The text
 * {@code setting.NAME} labels a control, and {@code setting.NAME.tip}, if there is one, is its tooltip.
 */
public record SettingControls(Settings settings) {

    public JComponent flag(Setting<Boolean> setting) {
        JCheckBox box = new JCheckBox(nameOf(setting));
        box.setOpaque(false);
        box.addActionListener(event -> settings.set(setting, box.isSelected()));
        settings.follow(() -> box.setSelected(settings.get(setting)));
        return explained(box, setting);
    }

    /** Returns a slider, under a line with the setting's name and its formatted value. */
    public JComponent slider(Setting<Integer> setting, int least, int most, IntFunction<String> format) {
        return Widgets.column(0, heading(setting, format), bareSlider(setting, least, most));
    }

    /** Returns a {@link #slider} with a field beside it, into which the value can be typed. */
    public JComponent typedSlider(Setting<Integer> setting, int least, int most, IntFunction<String> format) {
        NumberField field = new NumberField(least, most, value -> settings.set(setting, value));
        explained(Widgets.named(field, Text.get("value.typed", nameOf(setting))), setting);
        settings.follow(() -> field.setValue(settings.get(setting)));
        JPanel inputs = Widgets.spread(bareSlider(setting, least, most), field);
        return Widgets.column(2, heading(setting, format), inputs, field.message());
    }

    private JComponent heading(Setting<Integer> setting, IntFunction<String> format) {
        JLabel value = Widgets.label("", "accent");
        settings.follow(() -> value.setText(format.apply(settings.get(setting))));
        return Widgets.spread(label(setting), value);
    }

    private JSlider bareSlider(Setting<Integer> setting, int least, int most) {
        JSlider slider = Widgets.slider(nameOf(setting), least, most, least);
        settings.follow(() -> slider.setValue(settings.get(setting)));
        slider.addChangeListener(event -> settings.set(setting, slider.getValue()));
        return explained(slider, setting);
    }

    /** Returns a row of buttons, one for each choice, under the setting's name. */
    public <T> JComponent choice(Setting<T> setting, List<T> choices, Function<T, String> naming) {
        JPanel row = Widgets.segments(choices, settings.get(setting), naming, choice -> settings.set(setting, choice));
        settings.follow(() -> IntStream.range(0, choices.size())
                .forEach(i -> ((JButton) row.getComponent(i))
                        .setSelected(choices.get(i).equals(settings.get(setting)))));
        return Widgets.column(Widgets.GAP / 2, label(setting), row);
    }

    private static JLabel label(Setting<?> setting) {
        return explained(Widgets.label(nameOf(setting), ""), setting);
    }

    private static <T extends JComponent> T explained(T control, Setting<?> setting) {
        String key = "setting." + setting.name() + ".tip";
        control.setToolTipText(Text.find(key).orElse(null));
        return control;
    }

    private static String nameOf(Setting<?> setting) {
        return Text.get("setting." + setting.name());
    }
}
