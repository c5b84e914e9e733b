package wellplayed.theme;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.ResourceBundle;

/** Every word that a window shows, from the resource bundle. */
public final class Text {
    private static final ResourceBundle BUNDLE = ResourceBundle.getBundle("wellplayed.text", Locale.ROOT);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("uuuu-MM-dd", Locale.ROOT);
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private Text() {}

    /** Returns a text, with the arguments put in as {@link String#format} does. */
    public static String get(String key, Object... arguments) {
        String pattern = BUNDLE.getString(key);
        return arguments.length == 0 ? pattern : String.format(Locale.ROOT, pattern, arguments);
    }

    /** Returns the text of an enum's constant, whose key is the prefix, a dot, and its name in lower case. */
    public static String of(String prefix, Enum<?> constant, Object... arguments) {
        return get(prefix + "." + constant.name().toLowerCase(Locale.ROOT), arguments);
    }

    /** Returns a whole number with its thousands marked. */
    public static String number(long value) {
        return get("format.number", value);
    }

    /** Returns a number with two decimals. */
    public static String decimal(double value) {
        return get("format.decimal", value);
    }

    public static String day(Instant instant) {
        return DAY.format(instant.atZone(ZoneId.systemDefault()));
    }

    public static String minute(Instant instant) {
        return MINUTE.format(instant.atZone(ZoneId.systemDefault()));
    }
}
