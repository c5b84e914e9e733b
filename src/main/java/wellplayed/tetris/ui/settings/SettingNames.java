package wellplayed.tetris.ui.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Handling;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.input.Profile;

/** The name of every setting, so that a misspelt one in {@code settings.json} can be pointed out. */
public final class SettingNames {
    /** Nothing reads {@code controlsSeen}, but it is in the files of players who had release 1. */
    private static final String FIXED = """
            colorBlind controlsSeen digLength finesse finesseRestart firstTo friendRules ghost grid hardness hintsUsed
            hostAddress hostPort joinAddress keyCard muted name outsideBot patterns player1.device player1.name player2.device
            player2.name reducedMotion rivalPace rules sprintLength startLevel strength theme volume""";

    private SettingNames() {}

    public static List<String> all() {
        List<String> names = new ArrayList<>(List.of(FIXED.split("\\s+")));
        for (String prefix : List.of("", Profile.prefixOf(1), Profile.prefixOf(2))) {
            Stream.of(Preferences.DAS, Preferences.ARR, Preferences.DAS_CUT, Preferences.SDF)
                    .forEach(setting -> names.add(prefix + setting.name()));
            for (Handling.Option option : Handling.Option.values()) {
                names.add(prefix + Preferences.flagOf(option).name());
            }
            Stream.of(Control.values())
                    .filter(control -> prefix.isEmpty() || control.isMove())
                    .forEach(control ->
                            names.add(prefix + KeyMap.setting(control).name()));
        }
        return names;
    }
}
