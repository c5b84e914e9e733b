package wellplayed.tetris.ui.settings;

import java.awt.CardLayout;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Handling;
import wellplayed.tetris.rules.Hardness;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.session.ChosenRules;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.ui.board.BoardStyle;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.input.Profile;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.theme.Appearance;
import wellplayed.theme.Theme;
import wellplayed.widget.SettingControls;
import wellplayed.widget.Widgets;

/** Shows all settings. Changes apply at once, and handling and appearance can be tried in a small well. */
public final class SettingsScreen extends TitledScreen {
    private final SettingControls controls;
    private final TryOut tryOut;

    /** The screen of one of two players has only their handling and their keys. */
    public SettingsScreen(Navigator navigator, String title, Profile profile, Tiles tiles) {
        super(navigator, title);
        controls = new SettingControls(profile.settings());
        tryOut = new TryOut(profile, tiles, navigator::handle);
        CardLayout forms = new CardLayout();
        JPanel form = Widgets.clear(forms);
        form.add(Widgets.card(Widgets.scrolling(handling(profile.isSolo()))), Tab.HANDLING.name());
        form.add(new KeyEditor(navigator.stage(), profile), Tab.KEYS.name());
        if (profile.isSolo()) {
            form.add(Widgets.card(Widgets.scrolling(appearance())), Tab.LOOK.name());
            form.add(Widgets.card(Widgets.scrolling(game())), Tab.GAME.name());
        }
        List<Tab> shown = List.of(Tab.values()).subList(0, form.getComponentCount());
        JPanel tabs = Widgets.segments(shown, Tab.HANDLING, tab -> Text.of("tab", tab), tab -> {
            forms.show(form, tab.name());
            tryOut.setVisible(tab == Tab.HANDLING || tab == Tab.LOOK);
        });
        setTools(tabs);
        setContent(Widgets.spread(form, tryOut));
    }

    @Override
    public boolean handle(Control control) {
        return tryOut.handle(control);
    }

    private JComponent handling(boolean isSolo) {
        IntFunction<String> das = millis -> Text.get("value.millis", millis);
        IntFunction<String> arr = millis -> Text.get(millis == 0 ? "value.toWall" : "value.millis", millis);
        IntFunction<String> cut = millis -> Text.get(millis == 0 ? "value.off" : "value.millis", millis);
        IntFunction<String> sdf =
                factor -> Text.get(factor == Preferences.STRAIGHT_DOWN ? "value.straightDown" : "value.times", factor);
        JPanel flags = Widgets.column(2);
        for (Handling.Option option : Handling.Option.values()) {
            flags.add(controls.flag(Preferences.flagOf(option)));
        }
        if (isSolo) {
            flags.add(controls.flag(Preferences.FINESSE));
            flags.add(controls.flag(Preferences.FINESSE_RESTART));
        }
        return Widgets.column(
                Widgets.GAP,
                controls.typedSlider(Preferences.DAS, 0, Preferences.MOST_DAS, das),
                controls.typedSlider(Preferences.ARR, 0, Preferences.MOST_ARR, arr),
                controls.typedSlider(Preferences.SDF, 2, Preferences.STRAIGHT_DOWN, sdf),
                controls.typedSlider(Preferences.DAS_CUT, 0, Preferences.MOST_DAS_CUT, cut),
                flags);
    }

    private JComponent appearance() {
        return Widgets.column(
                Widgets.WIDE_GAP,
                controls.choice(Appearance.THEME, List.of(Theme.values()), theme -> Text.of("theme", theme)),
                controls.flag(BoardStyle.GHOST),
                controls.flag(BoardStyle.GRID),
                controls.flag(BoardStyle.KEY_CARD),
                controls.flag(BoardStyle.COLOR_BLIND),
                controls.flag(BoardStyle.PATTERNS),
                controls.flag(Appearance.REDUCED_MOTION));
    }

    private JComponent game() {
        IntFunction<String> volume = percent -> Text.get("value.percent", percent);
        Function<Hardness, String> hardness = each -> Text.of("hardness", each, each.level());
        return Widgets.column(
                Widgets.WIDE_GAP,
                controls.slider(Preferences.VOLUME, 0, Preferences.FULL_VOLUME, volume),
                controls.flag(Preferences.MUTED),
                controls.choice(Preferences.HARDNESS, List.of(Hardness.values()), hardness),
                controls.choice(Preferences.RULES, List.of(ChosenRules.values()), rules -> Text.of("rules", rules)),
                controls.slider(Preferences.START_LEVEL, 1, RuleSet.MODERN.topLevel(), String::valueOf));
    }

    private enum Tab {
        HANDLING,
        KEYS,
        LOOK,
        GAME
    }
}
