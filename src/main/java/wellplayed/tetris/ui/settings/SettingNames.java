package wellplayed.tetris.ui.settings;

import java.util.ArrayList;
import java.util.List;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Handling;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.ui.input.KeyMap;

/** The name of every setting, so that a misspelt one in {@code settings.json} can be pointed out. */
public final class SettingNames {
    /** Nothing reads {@code controlsSeen}, but it is in the files of players who had release 1. */
    private static final String FIXED = """
            arr colorBlind controlsSeen das dasCut digLength finesse finesseRestart ghost grid hardness hintsUsed keyCard muted
            name outsideBot patterns reducedMotion rivalPace rules sdf sprintLength startLevel strength theme volume""";

    private SettingNames() {}

    public static List<String> all() {
        List<String> names = new ArrayList<>(List.of(FIXED.split("\\s+")));
        for (Handling.Option option : Handling.Option.values()) {
            names.add(Preferences.flagOf(option).name());
        }
        for (Control control : Control.values()) {
            names.add(KeyMap.setting(control).name());
        }
        return names;
    }
}
