package wellplayed.text;

import java.math.RoundingMode;
import java.text.NumberFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** Looks up window text and error messages in {@code text.properties}, and formats numbers and dates. */
public final class Text {
    private static final ResourceBundle BUNDLE = ResourceBundle.getBundle("wellplayed.text", Locale.ROOT);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("uuuu-MM-dd", Locale.ROOT);
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private Text() {}

    /**
     * Returns the text for a key, formatted as by {@link String#format}. If the first argument is the number 1 and the
     * bundle has the key with the suffix {@code .one}, that singular form is used.
     */
    public static String get(String key, @Nullable Object... arguments) {
        boolean one = arguments.length > 0 && arguments[0] instanceof Number count && count.doubleValue() == 1;
        String pattern = BUNDLE.getString(one && BUNDLE.containsKey(key + ".one") ? key + ".one" : key);
        return arguments.length == 0 ? pattern : String.format(Locale.ROOT, pattern, arguments);
    }

    /** Returns the text for an enum constant. Its key is the prefix, a dot, and the constant's name in lower case. */
    public static String of(String prefix, Enum<?> constant, Object... arguments) {
        return get(prefix + "." + constant.name().toLowerCase(Locale.ROOT), arguments);
    }

    /** Formats an integer with thousands separators. */
    public static String number(long value) {
        return get("format.number", value);
    }

    /** Formats a number with two decimals. */
    public static String decimal(double value) {
        return get("format.decimal", value);
    }

    /** Formats a fraction from 0 to 1 as a percentage. */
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
