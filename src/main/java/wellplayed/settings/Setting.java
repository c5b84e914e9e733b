package wellplayed.settings;

import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import wellplayed.json.Fields;

/**
 * One value of the settings file.
 *
 * @param reader takes the file's fields and this setting's name, and refuses a wrong value with a message
 * @param writer gives the value as JSON's plain types
 */
public record Setting<T>(String name, T standard, BiFunction<Fields, String, T> reader, Function<T, Object> writer) {
    public static Setting<Boolean> flag(String name, boolean standard) {
        return new Setting<>(name, standard, Fields::flag, value -> value);
    }

    public static Setting<Integer> whole(String name, int standard, int least, int most) {
        return new Setting<>(name, standard, (fields, key) -> fields.whole(key, least, most), value -> value);
    }

    public static Setting<String> text(String name, String standard) {
        return new Setting<>(name, standard, Fields::text, value -> value);
    }

    /** Returns a choice among an enum's constants, written in lower case and read in any. */
    public static <E extends Enum<E>> Setting<E> choice(String name, E standard) {
        E[] choices = standard.getDeclaringClass().getEnumConstants();
        Function<E, Object> writer = choice -> choice.name().toLowerCase(Locale.ROOT);
        return new Setting<>(name, standard, (fields, key) -> fields.choice(key, choices), writer);
    }
}
