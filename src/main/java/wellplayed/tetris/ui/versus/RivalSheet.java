package wellplayed.tetris.ui.versus;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import wellplayed.settings.Settings;
import wellplayed.tetris.bot.Rival;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.MatchRecord;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.session.ChosenRules;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/** The sheet on which the player chooses a rival. */
public final class RivalSheet {
    private static final double PACE_STEP = 0.1;

    private RivalSheet() {}

    /** Opens the sheet. It offers the rules, each bot strength and an external bot, with the player's wins and losses. */
    public static void open(Navigator navigator, Settings settings, GameArchive archive, Consumer<String> onRival) {
        Sheet sheet = new Sheet(Text.get("versus.choose"));
        JPanel rivals = Widgets.column(Widgets.GAP);
        Map<Supplier<String>, JLabel> records = new HashMap<>();
        for (Strength strength : Strength.values()) {
            JButton button = Widgets.button(Text.of("strength", strength), () -> {
                settings.set(Preferences.STRENGTH, strength);
                onRival.accept(rivalOf(settings, strength).id());
            });
            JLabel record = Widgets.label("", "accent");
            records.put(() -> rivalOf(settings, strength).id(), record);
            JLabel description = Widgets.label(Text.of("strength.line", strength), "muted");
            rivals.add(Widgets.row(Widgets.WIDE_GAP, button, Widgets.column(0, description, record)));
            if (strength == settings.get(Preferences.STRENGTH)) {
                sheet.focusing(button);
            }
        }
        JLabel outsideRecord = Widgets.label("", "accent");
        records.put(() -> Match.OUTSIDE, outsideRecord);
        Runnable load = () -> loadRecords(navigator, settings, archive, records);
        load.run();
        JPanel rules = Widgets.segments(
                List.of(ChosenRules.values()),
                settings.get(Preferences.RULES),
                each -> Stat.rules(each.ruleSet()),
                chosen -> {
                    settings.set(Preferences.RULES, chosen);
                    load.run();
                });
        sheet.with(Widgets.spread(rules, paceChoice(settings, load)))
                .with(rivals)
                .with(outsideBotForm(settings, outsideRecord, onRival));
        navigator.stage().open(sheet.button(Text.get("button.cancel"), sheet::close));
    }

    private static Rival rivalOf(Settings settings, Strength strength) {
        return new Rival(strength, settings.get(Preferences.RIVAL_PACE));
    }

    /** Returns a box that gives the rival a pace of the player's choice, and a field for that pace. */
    private static JComponent paceChoice(Settings settings, Runnable onChange) {
        int chosen = rivalOf(settings, Strength.BEGINNER).pace();
        JCheckBox box = Widgets.checkBox("versus.pace", chosen > 0);
        box.setToolTipText(Text.get("versus.pace.tip"));
        SpinnerNumberModel pps = new SpinnerNumberModel(
                chosen > 0 ? chosen / Rival.HUNDREDTHS : 1,
                Rival.SLOWEST / Rival.HUNDREDTHS,
                Rival.FASTEST / Rival.HUNDREDTHS,
                PACE_STEP);
        JSpinner field = Widgets.spinner(Text.get("versus.pace.field"), pps, "0.0#");
        Runnable apply = () -> {
            int pace = (int) Math.round(pps.getNumber().doubleValue() * Rival.HUNDREDTHS);
            settings.set(Preferences.RIVAL_PACE, box.isSelected() ? pace : 0);
            onChange.run();
        };
        box.addActionListener(event -> apply.run());
        pps.addChangeListener(event -> {
            box.setSelected(true);
            apply.run();
        });
        return Widgets.line(box, field);
    }

    /** Fills each rival's label with the matches under the chosen rules and pace. Loads end in order, so the last one stays. */
    private static void loadRecords(
            Navigator navigator, Settings settings, GameArchive archive, Map<Supplier<String>, JLabel> records) {
        RuleSet rules = settings.get(Preferences.RULES).ruleSet();
        records.values().forEach(label -> label.setText(Text.get("format.none")));
        Consumer<List<MatchRecord>> show = all -> records.forEach((rival, label) -> label.setText(all.stream()
                .filter(matches -> matches.rival().equals(rival.get()))
                .map(matches -> Text.get("versus.record", matches.won(), matches.lost()))
                .findFirst()
                .orElse(Text.get("versus.record", 0, 0))));
        Stage stage = navigator.stage();
        navigator
                .tasks()
                .inDatabase(
                        () -> archive.matches(rules),
                        show,
                        reason -> stage.noticeOnce(Text.get("failure.noBest", reason)));
    }

    /** Returns the name of the strongest rival that the player has won a match against under these rules. */
    public static Optional<String> strongestBeaten(GameArchive archive, RuleSet rules) throws IOException {
        return archive.matches(rules).stream()
                .filter(matches -> matches.won() > 0)
                .flatMap(matches -> Strength.ofId(matches.rival()).stream())
                .max(Comparator.naturalOrder())
                .map(strength -> Text.of("strength", strength));
    }

    private static JComponent outsideBotForm(Settings settings, JLabel record, Consumer<String> onRival) {
        JTextField command =
                Widgets.named(new JTextField(settings.get(Preferences.OUTSIDE_BOT), 1), Text.get("versus.command"));
        JButton play = Widgets.button(Text.get("versus.outside"), () -> {
            settings.set(Preferences.OUTSIDE_BOT, command.getText().strip());
            onRival.accept(Match.OUTSIDE);
        });
        play.setEnabled(!command.getText().isBlank());
        Widgets.onEdit(command, text -> play.setEnabled(!text.isBlank()));
        command.addActionListener(event -> play.doClick(0));
        JLabel caption = Widgets.label(Text.get("versus.command"), "muted");
        return Widgets.column(Widgets.GAP, caption, command, Widgets.row(Widgets.WIDE_GAP, play, record));
    }
}
