package wellplayed.text;

import java.util.Collection;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lines of comma-separated values in which text stays text, even in a spreadsheet. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r]|\\s*[=+\\-@＝＋－＠]");
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\r\\n\\t]");

    private Csv() {}

    /** Returns a line, without its break. Text that a spreadsheet would run as a formula gets an apostrophe first. */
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
