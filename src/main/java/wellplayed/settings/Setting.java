package wellplayed.settings;

import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import wellplayed.json.Fields;

/**
 * The definition of one setting: its key in the settings file, its default, and how it is read and written.
 *
 * @param standard the default value
 * @param reader reads the value with a given key, and throws {@link IllegalArgumentException} if it is invalid
 * @param writer converts the value to a type that JSON can hold
 */
public record Setting<T>(String name, T standard, BiFunction<Fields, String, T> reader, Function<T, Object> writer) {
    public static Setting<Boolean> flag(String name, boolean standard) {
        return new Setting<>(name, standard, Fields::flag, value -> value);
    }

    public static Setting<Integer> whole(String name, int standard, int min, int max) {
        return new Setting<>(name, standard, (fields, key) -> fields.whole(key, min, max), value -> value);
    }

    public static Setting<String> text(String name, String standard) {
        return new Setting<>(name, standard, Fields::text, value -> value);
    }

    /** Defines a setting for an enum. The constant's name is written in lower case and read in any case. */
    public static <E extends Enum<E>> Setting<E> choice(String name, E standard) {
        E[] choices = standard.getDeclaringClass().getEnumConstants();
        Function<E, Object> writer = choice -> choice.name().toLowerCase(Locale.ROOT);
        return new Setting<>(name, standard, (fields, key) -> fields.choice(key, choices), writer);
    }
}
