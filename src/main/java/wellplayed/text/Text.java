package wellplayed.text;

import static java.util.Objects.requireNonNull;

import java.math.RoundingMode;
import java.text.NumberFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks up window text and error messages, and formats numbers and dates. The texts are in the properties files of the
 * resource folder {@code text}. One that takes arguments is a {@link java.util.Formatter} pattern.
 */
public final class Text {
    private static final Map<String, String> TEXTS = load(
            "window",
            "game",
            "settings",
            "coach",
            "reasons",
            "review",
            "training",
            "friends",
            "faceup",
            "help",
            "errors",
            "storage",
            "bots",
            "tetrio",
            "imports");
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("uuuu-MM-dd", Locale.ROOT);
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private Text() {}

    /** Reads the files, and throws if two of them have the same key. */
    private static Map<String, String> load(String... files) {
        return Stream.of(files)
                .map(file -> ResourceBundle.getBundle("wellplayed.text." + file, Locale.ROOT))
                .flatMap(bundle -> bundle.keySet().stream().map(key -> Map.entry(key, bundle.getString(key))))
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public static Set<String> keys() {
        return TEXTS.keySet();
    }

    /**
     * Returns the text for a key, formatted as by {@link String#format}. If the first argument is the number 1 and the
     * bundle has the key with the suffix {@code .one}, that singular form is used.
     */
    public static String get(String key, @Nullable Object... arguments) {
        boolean one = arguments.length > 0 && arguments[0] instanceof Number count && count.doubleValue() == 1;
        String pattern = requireNonNull(TEXTS.get(one && TEXTS.containsKey(key + ".one") ? key + ".one" : key), key);
        return arguments.length == 0 ? pattern : String.format(Locale.ROOT, pattern, arguments);
    }

    /** Returns the text for a key that may have none, such as that of a tooltip. */
    public static Optional<String> find(String key) {
        return Optional.ofNullable(TEXTS.get(key));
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

    /** Cuts a text to at most so many characters. If it was longer, the last of them is an ellipsis. */
    public static String shorten(String text, int length) {
        return text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, length - 1)) + "…";
    }
}
