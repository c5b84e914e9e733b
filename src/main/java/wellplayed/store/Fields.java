package wellplayed.store;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
        throw wrong(name, "an object");
    }

    public JsonArray array(String name) {
        if (json.get(name) instanceof JsonArray array) {
            return array;
        }
        throw wrong(name, "a list");
    }

    public String text(String name) {
        return text(name, json.get(name));
    }

    private static String text(String name, @Nullable JsonElement element) {
        if (element instanceof JsonPrimitive value && value.isString()) {
            return value.getAsString();
        }
        throw wrong(name, "text");
    }

    public List<String> texts(String name) {
        return array(name).asList().stream().map(element -> text(name, element)).toList();
    }

    public boolean flag(String name) {
        if (json.get(name) instanceof JsonPrimitive value && value.isBoolean()) {
            return value.getAsBoolean();
        }
        throw wrong(name, "true or false");
    }

    /** Returns a whole number, which may also be written as text. */
    public long whole(String name) {
        if (json.get(name) instanceof JsonPrimitive value && value.getAsString().length() <= LONGEST_NUMBER) {
            try {
                return new BigDecimal(value.getAsString().strip()).longValueExact();
            } catch (NumberFormatException | ArithmeticException e) {
                throw wrong(name, "a whole number");
            }
        }
        throw wrong(name, "a whole number");
    }

    /** Returns a whole number within bounds. */
    public int whole(String name, int least, int most) {
        long value = whole(name);
        if (value < least || value > most) {
            throw wrong(name, "from " + least + " to " + most);
        }
        return (int) value;
    }

    /** Returns a whole number that is not negative and fits an int. */
    public int count(String name) {
        return whole(name, 0, Integer.MAX_VALUE);
    }

    private static IllegalArgumentException wrong(String name, String expected) {
        return new IllegalArgumentException("\"" + name + "\" must be " + expected);
    }
}
