package wellplayed.tetris.ui.screen;

import java.awt.CardLayout;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.store.Settings;
import wellplayed.tetris.rules.Hardness;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.theme.Appearance;
import wellplayed.theme.Page;
import wellplayed.theme.SettingControls;
import wellplayed.theme.Text;
import wellplayed.theme.Theme;
import wellplayed.theme.Widgets;

/** All the settings. Each applies at once, and the handling and the looks can be tried in a small well beside them. */
public final class SettingsScreen {
    private final SettingControls controls;

    private SettingsScreen(Settings settings) {
        controls = new SettingControls(settings);
    }

    /** Makes the screen. It follows the settings from then on, so a window makes it once. */
    public static JComponent create(Desk desk, JComponent tryOut, Runnable back) {
        SettingsScreen screen = new SettingsScreen(desk.settings());
        CardLayout forms = new CardLayout();
        JPanel form = Widgets.clear(forms);
        form.add(Widgets.card(Widgets.scrolling(screen.handling())), Tab.HANDLING.name());
        form.add(new KeyEditor(desk), Tab.KEYS.name());
        form.add(Widgets.card(Widgets.scrolling(screen.looks())), Tab.LOOK.name());
        form.add(Widgets.card(Widgets.scrolling(screen.game())), Tab.GAME.name());
        JPanel tabs = Widgets.segments(List.of(Tab.values()), Tab.HANDLING, tab -> Text.of("tab", tab), tab -> {
            forms.show(form, tab.name());
            tryOut.setVisible(tab == Tab.HANDLING || tab == Tab.LOOK);
        });
        return Page.titled(Text.get("menu.settings"), tabs, Widgets.spread(form, tryOut), back);
    }

    private JComponent handling() {
        return Widgets.column(
                Widgets.WIDE_GAP,
                controls.slider(Preferences.DAS, 0, Preferences.MOST_DAS, millis -> Text.get("value.millis", millis)),
                controls.slider(
                        Preferences.ARR,
                        0,
                        Preferences.MOST_ARR,
                        millis -> Text.get(millis == 0 ? "value.toWall" : "value.millis", millis)),
                controls.slider(
                        Preferences.SDF,
                        2,
                        Preferences.STRAIGHT_DOWN,
                        factor -> Text.get(
                                factor == Preferences.STRAIGHT_DOWN ? "value.straightDown" : "value.times", factor)),
                controls.flag(Preferences.DAS_AFTER_SWITCH),
                controls.flag(Preferences.DROP_GUARD),
                controls.flag(Preferences.FINESSE));
    }

    private JComponent looks() {
        return Widgets.column(
                Widgets.WIDE_GAP,
                controls.choice(Appearance.THEME, List.of(Theme.values()), theme -> Text.of("theme", theme)),
                controls.flag(Preferences.GHOST),
                controls.flag(Preferences.GRID),
                controls.flag(Preferences.COLOR_BLIND),
                controls.flag(Preferences.PATTERNS),
                controls.flag(Appearance.REDUCED_MOTION));
    }

    private JComponent game() {
        return Widgets.column(
                Widgets.WIDE_GAP,
                controls.slider(
                        Preferences.VOLUME, 0, Preferences.FULL_VOLUME, percent -> Text.get("value.percent", percent)),
                controls.flag(Preferences.MUTED),
                controls.choice(
                        Preferences.HARDNESS,
                        List.of(Hardness.values()),
                        hardness -> Text.of("hardness", hardness, hardness.level())),
                controls.slider(Preferences.START_LEVEL, 1, RuleSet.MODERN.topLevel(), String::valueOf));
    }

    private enum Tab {
        HANDLING,
        KEYS,
        LOOK,
        GAME
    }
}
