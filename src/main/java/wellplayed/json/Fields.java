package wellplayed.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/**
 * Type-checked access to an untrusted JSON object. If a field is missing or invalid, its getter throws an {@link
 * IllegalArgumentException} that names it.
 */
public record Fields(JsonObject json) {
    private static final int MAX_NUMBER_LENGTH = 32;

    public boolean has(String name) {
        return json.has(name) && !json.get(name).isJsonNull();
    }

    /**
     * Returns these fields with each key spelled as in {@code keys}, whatever its letter case. Any other key is left
     * out and passed to {@code onUnknown}. Throws if two keys differ only in case.
     */
    public Fields withKeys(List<String> keys, Consumer<String> onUnknown) {
        JsonObject known = new JsonObject();
        for (String typed : json.keySet()) {
            Optional<String> key =
                    keys.stream().filter(typed.strip()::equalsIgnoreCase).findFirst();
            if (key.isEmpty()) {
                onUnknown.accept(typed);
            } else if (known.has(key.get())) {
                throw Errors.invalid("error.field.twice", key.get());
            } else {
                known.add(key.get(), json.get(typed));
            }
        }
        return new Fields(known);
    }

    public Fields object(String name) {
        if (json.get(name) instanceof JsonObject object) {
            return new Fields(object);
        }
        throw invalid(name, "expected.object");
    }

    public Optional<Fields> optionalObject(String name) {
        return has(name) ? Optional.of(object(name)) : Optional.empty();
    }

    public JsonArray array(String name) {
        if (json.get(name) instanceof JsonArray array) {
            return array;
        }
        throw invalid(name, "expected.list");
    }

    public String text(String name) {
        return text(name, json.get(name));
    }

    private String text(String name, @Nullable JsonElement element) {
        if (element instanceof JsonPrimitive value && value.isString()) {
            return value.getAsString();
        }
        throw invalid(name, "expected.text");
    }

    public List<String> texts(String name) {
        return array(name).asList().stream().map(element -> text(name, element)).toList();
    }

    public boolean flag(String name) {
        if (json.get(name) instanceof JsonPrimitive value && value.isBoolean()) {
            return value.getAsBoolean();
        }
        throw invalid(name, "expected.flag");
    }

    /** Returns an integer, which may be written as a number or as a string. */
    public long whole(String name) {
        if (json.get(name) instanceof JsonPrimitive value && value.getAsString().length() <= MAX_NUMBER_LENGTH) {
            try {
                return new BigDecimal(value.getAsString().strip()).longValueExact();
            } catch (NumberFormatException | ArithmeticException e) {
                throw invalid(name, "expected.whole");
            }
        }
        throw invalid(name, "expected.whole");
    }

    /** Returns an integer from {@code min} to {@code max}, inclusive. */
    public int whole(String name, int min, int max) {
        long value = whole(name);
        if (value < min || value > max) {
            throw invalid(name, "expected.range", min, max);
        }
        return (int) value;
    }

    /** Returns a non-negative {@code int}. */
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
            throw invalid(name, "expected.choice", names);
        }
        return choices[index];
    }

    /** Says what a field must be, or, if it is missing only because of its key's letter case, says that. */
    private IllegalArgumentException invalid(String name, String expectedKey, Object... arguments) {
        return json.keySet().stream()
                .filter(typed -> !json.has(name) && typed.equalsIgnoreCase(name))
                .findFirst()
                .map(typed -> Errors.invalid("error.field.case", typed, name))
                .orElseGet(() -> Errors.invalid("error.field.wrong", name, Text.get(expectedKey, arguments)));
    }
}
