package wellplayed.tetris.review;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Arrays;
import java.util.Locale;

/** HTML under construction. Every string that goes into it as a value is escaped, so a player's name stays text. */
final class Markup {
    private final StringBuilder html = new StringBuilder();

    @FormatMethod
    void add(String markup, Object... values) {
        Object[] escaped = Arrays.stream(values)
                .map(value -> value instanceof String text ? escape(text) : value)
                .toArray();
        html.append(String.format(Locale.ROOT, markup, escaped));
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("'", "&#39;");
    }

    @Override
    public String toString() {
        return html.toString();
    }
}
