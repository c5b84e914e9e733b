package wellplayed.text;

import java.util.Collection;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Formats comma-separated values that are safe to open in a spreadsheet. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r]|\\s*[=+\\-@＝＋－＠]");
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\r\\n\\t]");

    private Csv() {}

    /** Returns one line, without a line break. Text that looks like a formula is prefixed with an apostrophe. */
    public static String line(Collection<?> values) {
        return values.stream().map(Csv::cell).collect(Collectors.joining(","));
    }

    private static String cell(Object value) {
        String text = value.toString();
        if (!(value instanceof Number) && FORMULA.matcher(text).lookingAt()) {
            text = "'" + text;
        }
        return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
