package wellplayed.tetris.tetrio;

import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import wellplayed.settings.PlayerName;

/**
 * The numbers, texts and flags of a small JSON object, such as a game's options or its figures. A value inside a
 * nested object has a name such as {@code handling/das}. Lists and deeper objects are left out.
 */
final class Values {
    static final Values NONE = new Values();

    private final Map<String, Object> values = new LinkedHashMap<>();

    private Values() {}

    static Values read(JsonCursor json) throws IOException {
        Values read = new Values();
        read.readObject(json, "");
        return read;
    }

    private void readObject(JsonCursor json, String prefix) throws IOException {
        json.fields(name -> {
            if (exceedsLimit()) {
                json.skip();
            } else {
                readValue(json, prefix.concat(name), prefix.isEmpty());
            }
        });
    }

    private void readValue(JsonCursor json, String name, boolean mayNest) throws IOException {
        switch (json.peek()) {
            case NUMBER -> values.put(name, json.number());
            case STRING -> values.put(name, json.text());
            case BOOLEAN -> values.put(name, json.flag());
            default -> {
                if (mayNest) {
                    readObject(json, name.concat("/"));
                } else {
                    json.skip();
                }
            }
        }
    }

    boolean exceedsLimit() {
        return values.size() > Limits.VALUES;
    }

    boolean isEmpty() {
        return values.isEmpty();
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    Set<String> names() {
        return Collections.unmodifiableSet(values.keySet());
    }

    /** Returns a number that must be there. */
    double number(String name) {
        if (!has(name)) {
            throw new Refusal("tetrio.value.missing", name);
        }
        return number(name, 0);
    }

    /** Returns a number, which may be written as a text. */
    double number(String name, double standard) {
        Object value = values.get(name);
        double number = value == null ? standard : asNumber(value);
        if (!Double.isFinite(number)) {
            throw invalid(name);
        }
        return number;
    }

    /** Tells whether a value is on, which is anything but false, zero and the empty text. */
    boolean flag(String name, boolean standard) {
        Object value = values.get(name);
        return value == null ? standard : !value.equals("") && !value.equals("false") && asNumber(value) != 0;
    }

    /** Returns any value as a short text without control characters. */
    String text(String name, String standard) {
        Object value = values.get(name);
        if (value instanceof Double number && number == number.longValue()) {
            return String.valueOf(number.longValue());
        }
        String text = value == null ? standard : value.toString();
        return text.isBlank() ? "" : PlayerName.clean(text);
    }

    Refusal invalid(String name) {
        return new Refusal("tetrio.value.invalid", PlayerName.clean(name), text(name, ""));
    }

    private static double asNumber(Object value) {
        if (value instanceof Double number) {
            return number;
        } else if (value instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        try {
            return Double.parseDouble(value.toString());
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }
}
