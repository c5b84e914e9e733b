package wellplayed.tetris.ui.input;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wellplayed.settings.Setting;
import wellplayed.settings.Settings;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Handling;
import wellplayed.tetris.session.Preferences;

/**
 * One person's keys and handling: those of solo play, or those of one of two players at a screen.
 *
 * @param prefix what the names of its settings start with
 * @param standard its keys until they are changed. It has only the controls that this profile can bind
 */
public record Profile(Settings file, String prefix, KeyMap standard) {
    /** The keys of the left and the right player, in the order of {@link #MOVES}. Each set leaves room for the other's hands. */
    private static final List<String> STANDARD_KEYS =
            List.of("A D S SPACE W Q E C F", "LEFT RIGHT DOWN ENTER UP K J L I");

    private static final List<Control> MOVES =
            Stream.of(Control.values()).filter(Control::isMove).toList();

    public static Profile solo(Settings settings) {
        return new Profile(settings, "", KeyMap.DEFAULT);
    }

    /** Returns the profile of player 1, who is on the left, or of player 2. Their handling starts as that of solo play. */
    public static Profile ofPlayer(Settings settings, int number) {
        return new Profile(settings, prefixOf(number), standardKeysOf(number));
    }

    /** Returns what the names of a player's settings start with. */
    public static String prefixOf(int number) {
        return "player" + number + ".";
    }

    private static KeyMap standardKeysOf(int number) {
        String[] names = STANDARD_KEYS.get(number - 1).split(" ", -1);
        KeyMap buttons = KeyMap.DEFAULT.movesBy(KeyNames::isPad);
        return new KeyMap(MOVES.stream()
                .collect(Collectors.toUnmodifiableMap(
                        move -> move,
                        move -> Stream.concat(
                                        Stream.of(KeyNames.parse(names[MOVES.indexOf(move)])
                                                .orElseThrow()),
                                        buttons.keysOf(move).stream())
                                .toList())));
    }

    public boolean isSolo() {
        return prefix.isEmpty();
    }

    /** Returns the settings as this profile sees them. */
    public Settings settings() {
        return file.section(prefix);
    }

    public Handling handling() {
        return Preferences.handling(settings());
    }

    public List<Control> controls() {
        return isSolo() ? List.of(Control.values()) : MOVES;
    }

    public KeyMap keys() {
        return isSolo()
                ? KeyMap.of(file)
                : new KeyMap(MOVES.stream()
                        .collect(Collectors.toUnmodifiableMap(move -> move, move -> file.get(settingOf(move)))));
    }

    public void bind(Control control, List<Integer> keys) {
        file.set(settingOf(control), keys);
    }

    private Setting<List<Integer>> settingOf(Control control) {
        return KeyMap.setting(prefix, control, standard.keysOf(control));
    }
}
