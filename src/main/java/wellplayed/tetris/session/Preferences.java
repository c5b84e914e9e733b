package wellplayed.tetris.session;

import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wellplayed.json.Fields;
import wellplayed.settings.Setting;
import wellplayed.settings.Settings;
import wellplayed.tetris.bot.Rival;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.play.Handling;
import wellplayed.tetris.rules.Hardness;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Errors;

/** The settings of the Tetris window, except for key bindings and board style. */
public final class Preferences {
    public static final int MOST_DAS = 500;
    public static final int MOST_ARR = 200;
    public static final int MOST_DAS_CUT = 333;

    /** The soft-drop factor that means an instant soft drop. */
    public static final int STRAIGHT_DOWN = 41;

    public static final int FULL_VOLUME = 100;

    public static final Setting<Hardness> HARDNESS = Setting.choice("hardness", Hardness.EASY);
    public static final Setting<ChosenRules> RULES = Setting.choice("rules", ChosenRules.MODERN);
    public static final Setting<Integer> START_LEVEL = Setting.whole("startLevel", 1, 1, RuleSet.MODERN.topLevel());

    public static final Setting<Integer> VOLUME = Setting.whole("volume", 60, 0, FULL_VOLUME);
    public static final Setting<Boolean> MUTED = Setting.flag("muted", false);

    public static final Setting<Boolean> FINESSE = Setting.flag("finesse", false);
    public static final Setting<Boolean> FINESSE_RESTART = Setting.flag("finesseRestart", false);

    /** The pace of the versus bot in hundredths of a brick a second, or 0 for the pace of its strength. */
    public static final Setting<Integer> RIVAL_PACE = Setting.whole("rivalPace", 0, 0, Rival.FASTEST);

    public static final Setting<Strength> STRENGTH = Setting.choice("strength", Strength.BEGINNER);
    public static final Setting<String> OUTSIDE_BOT = Setting.text("outsideBot", "");

    public static final Setting<Integer> DAS = Setting.whole("das", Handling.DEFAULT.dasMillis(), 0, MOST_DAS);
    public static final Setting<Integer> ARR = Setting.whole("arr", Handling.DEFAULT.arrMillis(), 0, MOST_ARR);
    public static final Setting<Integer> DAS_CUT =
            Setting.whole("dasCut", Handling.DEFAULT.dasCutMillis(), 0, MOST_DAS_CUT);
    public static final Setting<Integer> SDF =
            Setting.whole("sdf", Handling.DEFAULT.softDropFactor(), 2, STRAIGHT_DOWN);

    private Preferences() {}

    /** Returns the setting that switches an option of the handling on or off. */
    public static Setting<Boolean> flagOf(Handling.Option option) {
        String name = switch (option) {
            case DAS_AFTER_SWITCH -> "dasAfterSwitch";
            case DROP_GUARD -> "dropGuard";
            case SOFT_DROP_FIRST -> "softDropFirst";
            case INITIAL_ROTATION -> "irs";
            case INITIAL_HOLD -> "ihs";
        };
        return Setting.flag(name, Handling.DEFAULT.has(option));
    }

    /** Returns the setting for the length of a race. Its value in the file is the number of lines or rows. */
    public static Setting<Mode> lengthOf(Mode race) {
        List<Integer> amounts =
                race.lengths().stream().map(mode -> mode.goal().amount()).toList();
        BiFunction<Fields, String, Mode> reader = (fields, key) -> {
            int index = amounts.indexOf(fields.count(key));
            if (index < 0) {
                throw Errors.invalid("error.settings.length", key, amounts);
            }
            return race.lengths().get(index);
        };
        return new Setting<>(
                race.id() + "Length", race, reader, mode -> mode.goal().amount());
    }

    /** Returns a mode in the length that the player has chosen for it, if it has several. */
    public static Mode chosenLength(Settings settings, Mode mode) {
        return mode.lengths().size() > 1 ? settings.get(lengthOf(mode)) : mode;
    }

    public static Handling handling(Settings settings) {
        int factor = settings.get(SDF);
        Set<Handling.Option> options = Stream.of(Handling.Option.values())
                .filter(option -> settings.get(flagOf(option)))
                .collect(Collectors.toUnmodifiableSet());
        return new Handling(
                settings.get(DAS),
                settings.get(ARR),
                settings.get(DAS_CUT),
                factor == STRAIGHT_DOWN ? 0 : factor,
                options);
    }

    /** Returns the setup of a new game, with a random seed and the player's rules and starting level. */
    public static Setup newSetup(Settings settings, Mode mode) {
        int level = switch (mode) {
            case CLASSIC -> settings.get(HARDNESS).level();
            case MARATHON, ENDLESS -> settings.get(START_LEVEL);
            default -> 1;
        };
        return Setup.of(settings.get(RULES).forMode(mode), mode, Setup.randomSeed())
                .withLevel(level);
    }
}
