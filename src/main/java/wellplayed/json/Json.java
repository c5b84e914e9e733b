package wellplayed.json;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** JSON as our files and commands use it. */
public final class Json {
    private static final Gson COMPACT =
            new GsonBuilder().serializeNulls().disableHtmlEscaping().create();
    private static final Gson PRETTY = COMPACT.newBuilder().setPrettyPrinting().create();
    private static final Pattern PLACE = Pattern.compile("line \\d+ column \\d+");

    /** More than any file of ours has, and few enough that their tree fits in memory. */
    private static final int MAX_VALUES = 1_000_000;

    private Json() {}

    /** Writes a tree, or maps, lists and plain values, on one line. */
    public static String compact(Object value) {
        return COMPACT.toJson(value);
    }

    /** Writes a value indented, as the text of a file. */
    public static String pretty(Object value) {
        return PRETTY.toJson(value) + "\n";
    }

    /** Turns maps, lists and plain values into a tree. */
    public static JsonElement tree(@Nullable Object value) {
        return COMPACT.toJsonTree(value);
    }

    /**
     * Reads a text that is one JSON object.
     *
     * @throws EOFException if the text ends too soon
     * @throws IOException if it is wrong in another way; the message says where
     */
    public static JsonObject parseObject(String text) throws IOException {
        requireFewValues(text);
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.LEGACY_STRICT);
        try {
            if (COMPACT.getAdapter(JsonElement.class).read(reader) instanceof JsonObject object
                    && reader.peek() == JsonToken.END_DOCUMENT) {
                return object;
            }
        } catch (IOException e) {
            if (e instanceof EOFException || (!text.stripTrailing().endsWith("}") && isUnclosed(text))) {
                throw new EOFException(Text.get("error.json.cutShort"));
            }
            Matcher place = PLACE.matcher(reader.toString());
            throw place.find() ? Errors.io("error.json.brokenAt", place.group()) : Errors.io("error.json.broken");
        }
        throw Errors.io("error.json.notObject");
    }

    /** Refuses a text whose tree could exhaust the memory, without building it. */
    public static void requireFewValues(String text) throws IOException {
        int values = 0;
        boolean quoted = false;
        for (int i = 0; i < text.length(); i += text.charAt(i) == '\\' ? 2 : 1) {
            char letter = text.charAt(i);
            quoted ^= letter == '"';
            values += !quoted && (letter == ',' || letter == '[' || letter == '{') ? 1 : 0;
        }
        if (values > MAX_VALUES) {
            throw Errors.io("error.json.tooMany", MAX_VALUES);
        }
    }

    /** Tells whether more braces open than close, as when a text breaks off in the middle of a word. */
    private static boolean isUnclosed(String text) {
        return text.chars()
                        .map(letter -> letter == '{' ? 1 : letter == '}' ? -1 : 0)
                        .sum()
                > 0;
    }
}
