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
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** Reads and writes JSON with Gson. */
public final class Json {
    private static final Gson COMPACT =
            new GsonBuilder().serializeNulls().disableHtmlEscaping().create();
    private static final Gson PRETTY = COMPACT.newBuilder().setPrettyPrinting().create();
    private static final Pattern LOCATION = Pattern.compile("line (\\d+) column (\\d+)");

    /** The limit on values in one text. It is more than any of our files needs, and their tree fits in memory. */
    private static final int MAX_VALUES = 1_000_000;

    private Json() {}

    /** Formats a JSON tree, or maps, lists and plain values, on one line. */
    public static String compact(Object value) {
        return COMPACT.toJson(value);
    }

    /** Formats a value with indentation and a final line break, for a file. */
    public static String pretty(Object value) {
        return PRETTY.toJson(value) + "\n";
    }

    /** Turns maps, lists and plain values into a tree. */
    public static JsonElement tree(@Nullable Object value) {
        return COMPACT.toJsonTree(value);
    }

    /**
     * Parses a text that must be exactly one JSON object.
     *
     * @throws EOFException if the text is truncated
     * @throws IOException if it is invalid in another way; the message gives the line and column if they are known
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
            throw explain(e, text, reader);
        }
        throw Errors.io("error.json.notObject");
    }

    /** Puts the failure of a reader of this text into the player's words. */
    public static IOException explain(IOException failure, String text, JsonReader reader) {
        if (failure instanceof EOFException || (!text.stripTrailing().endsWith("}") && isUnclosed(text))) {
            return new EOFException(Text.get("error.json.cutShort"));
        }
        Matcher location = LOCATION.matcher(reader.toString());
        return location.find() ? brokenAt(text, location) : Errors.io("error.json.broken");
    }

    /** Gives the place of an error. It also names the two slips that are easiest to make when editing by hand. */
    private static IOException brokenAt(String text, MatchResult location) {
        int lineStart = 0;
        for (int line = Integer.parseInt(location.group(1)); line > 1; line--) {
            lineStart = text.indexOf('\n', lineStart) + 1;
        }
        String read = text.substring(0, Math.min(text.length(), lineStart + Integer.parseInt(location.group(2)) - 1));
        boolean closes = read.endsWith("}") || read.endsWith("]");
        if (closes && read.substring(0, read.length() - 1).stripTrailing().endsWith(",")) {
            return Errors.io("error.json.trailingComma", location.group());
        }
        boolean comment = text.startsWith("//", read.length() - 1) || text.startsWith("/*", read.length() - 1);
        return Errors.io(comment ? "error.json.comment" : "error.json.brokenAt", location.group());
    }

    /** Throws if a text has so many values that parsing it could exhaust memory. It counts them without parsing. */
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

    /** Tells whether more braces open than close, which suggests that the text was cut off in the middle of a token. */
    private static boolean isUnclosed(String text) {
        int depth = text.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
        return depth > 0;
    }
}
