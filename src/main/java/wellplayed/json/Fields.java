package wellplayed.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** The fields of a JSON object that came from outside. A missing or mistyped one is refused by name. */
public record Fields(JsonObject json) {
    private static final int LONGEST_NUMBER = 32;

    public boolean has(String name) {
        return json.has(name) && !json.get(name).isJsonNull();
    }

    public Fields object(String name) {
        if (json.get(name) instanceof JsonObject object) {
            return new Fields(object);
        }
        throw wrong(name, "expected.object");
    }

    public JsonArray array(String name) {
        if (json.get(name) instanceof JsonArray array) {
            return array;
        }
        throw wrong(name, "expected.list");
    }

    public String text(String name) {
        return text(name, json.get(name));
    }

    private static String text(String name, @Nullable JsonElement element) {
        if (element instanceof JsonPrimitive value && value.isString()) {
            return value.getAsString();
        }
        throw wrong(name, "expected.text");
    }

    public List<String> texts(String name) {
        return array(name).asList().stream().map(element -> text(name, element)).toList();
    }

    public boolean flag(String name) {
        if (json.get(name) instanceof JsonPrimitive value && value.isBoolean()) {
            return value.getAsBoolean();
        }
        throw wrong(name, "expected.flag");
    }

    /** Returns a whole number, which may also be written as text. */
    public long whole(String name) {
        if (json.get(name) instanceof JsonPrimitive value && value.getAsString().length() <= LONGEST_NUMBER) {
            try {
                return new BigDecimal(value.getAsString().strip()).longValueExact();
            } catch (NumberFormatException | ArithmeticException e) {
                throw wrong(name, "expected.whole");
            }
        }
        throw wrong(name, "expected.whole");
    }

    /** Returns a whole number within bounds. */
    public int whole(String name, int least, int most) {
        long value = whole(name);
        if (value < least || value > most) {
            throw wrong(name, "expected.range", least, most);
        }
        return (int) value;
    }

    /** Returns a whole number that is not negative and fits an int. */
    public int count(String name) {
        return whole(name, 0, Integer.MAX_VALUE);
    }

    /** Returns the enum constant that a field names, in any letter case. */
    public <E extends Enum<E>> E choice(String name, E[] choices) {
        List<String> names = Arrays.stream(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = names.indexOf(text(name).strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw wrong(name, "expected.choice", names);
        }
        return choices[index];
    }

    private static IllegalArgumentException wrong(String name, String expectedKey, Object... arguments) {
        return Errors.invalid("error.field.wrong", name, Text.get(expectedKey, arguments));
    }
}
