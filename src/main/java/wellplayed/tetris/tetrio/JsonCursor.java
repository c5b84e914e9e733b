package wellplayed.tetris.tetrio;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;

/**
 * Streams JSON whose shape is not trusted. Each method consumes one value. If that value has another type than the
 * method reads, it is skipped and counts as missing, so that one damaged game does not stop the rest of a file.
 */
final class JsonCursor {
    /** Every text that matters in a replay is far shorter, so the rest is dropped. */
    private static final int MAX_TEXT_LENGTH = 200;

    private final JsonReader reader;

    JsonCursor(JsonReader reader) {
        this.reader = reader;
    }

    JsonToken peek() throws IOException {
        return reader.peek();
    }

    void skip() throws IOException {
        reader.skipValue();
    }

    /** Passes the name of each field of an object to the handler, which must consume the field's value. */
    void fields(FieldHandler handler) throws IOException {
        if (isNextOrSkip(JsonToken.BEGIN_OBJECT)) {
            reader.beginObject();
            while (reader.hasNext()) {
                handler.read(shortened(reader.nextName()));
            }
            reader.endObject();
        }
    }

    /** Passes the index of each item of a list to the handler, which must consume the item. */
    void items(ItemHandler handler) throws IOException {
        if (isNextOrSkip(JsonToken.BEGIN_ARRAY)) {
            reader.beginArray();
            for (int index = 0; reader.hasNext(); index++) {
                handler.read(index);
            }
            reader.endArray();
        }
    }

    /** Has the handler consume the field of this name, and skips an object's other fields. */
    void field(String wanted, FieldHandler handler) throws IOException {
        fields(name -> {
            if (name.equals(wanted)) {
                handler.read(name);
            } else {
                skip();
            }
        });
    }

    /** Returns a string, or the empty string if it is missing. */
    String text() throws IOException {
        return isNextOrSkip(JsonToken.STRING) ? shortened(reader.nextString()) : "";
    }

    /** Returns a number, or NaN if it is missing. */
    double number() throws IOException {
        return isNextOrSkip(JsonToken.NUMBER) ? reader.nextDouble() : Double.NaN;
    }

    /** Returns a boolean, or false if it is missing. */
    boolean flag() throws IOException {
        return isNextOrSkip(JsonToken.BOOLEAN) && reader.nextBoolean();
    }

    private boolean isNextOrSkip(JsonToken token) throws IOException {
        if (reader.peek() == token) {
            return true;
        }
        reader.skipValue();
        return false;
    }

    private static String shortened(String text) {
        return text.length() > MAX_TEXT_LENGTH ? text.substring(0, MAX_TEXT_LENGTH) : text;
    }

    /** Consumes the value of a field. */
    @FunctionalInterface
    interface FieldHandler {
        void read(String name) throws IOException;
    }

    /** Consumes an item of a list. */
    @FunctionalInterface
    interface ItemHandler {
        void read(int index) throws IOException;
    }
}
