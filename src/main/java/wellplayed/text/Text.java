package wellplayed.text;

import java.math.RoundingMode;
import java.text.NumberFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** Everything that a window shows, and every error message, from the bundle {@code text.properties}. */
public final class Text {
    private static final ResourceBundle BUNDLE = ResourceBundle.getBundle("wellplayed.text", Locale.ROOT);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("uuuu-MM-dd", Locale.ROOT);
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private Text() {}

    /**
     * Returns a text, with the arguments put in as {@link String#format} does. If the first argument is the number 1 and
     * the bundle has the key with {@code .one} added, that singular form is used.
     */
    public static String get(String key, @Nullable Object... arguments) {
        boolean one = arguments.length > 0 && arguments[0] instanceof Number count && count.doubleValue() == 1;
        String pattern = BUNDLE.getString(one && BUNDLE.containsKey(key + ".one") ? key + ".one" : key);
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

    /** Returns a share from 0 to 1 as a percentage with so many decimals. */
    public static String percent(double share, int decimals) {
        NumberFormat format = NumberFormat.getPercentInstance(Locale.ROOT);
        format.setMinimumFractionDigits(decimals);
        format.setRoundingMode(RoundingMode.HALF_UP);
        return format.format(share);
    }

    public static String day(Instant instant) {
        return DAY.format(instant.atZone(ZoneId.systemDefault()));
    }

    public static String minute(Instant instant) {
        return MINUTE.format(instant.atZone(ZoneId.systemDefault()));
    }
}
