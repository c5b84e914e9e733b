package wellplayed.tetris.tetrio;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.rules.Setup;

/**
 * One JSON object of an event, with every field that any kind of event needs. JSON does not fix the order of fields, so
 * an event's type may come after its data, and the data must be read before its kind is known.
 */
final class EventData {
    /** The old layout nests an attack this deep in its event. */
    private static final int MAX_DEPTH = 3;

    String type = "";
    double frame = Double.NaN;

    String key = "";
    double subframe;
    boolean hoisted;

    double amt = Double.NaN;
    double iid = Double.NaN;
    double ackiid = Double.NaN;
    double cid = Double.NaN;
    double column = Double.NaN;
    double size = 1;

    String reason = "";
    Values options = Values.NONE;
    Values stats = Values.NONE;
    List<String> board = List.of();

    private final int depth;
    private @Nullable EventData data;

    private EventData(int depth) {
        this.depth = depth;
    }

    static EventData read(JsonCursor json) throws IOException {
        return new EventData(0).readFields(json);
    }

    /** Returns the object in the field {@code data}, which is empty if there is none. */
    EventData data() {
        return data == null ? new EventData(depth + 1) : data;
    }

    private EventData readFields(JsonCursor json) throws IOException {
        json.fields(name -> readField(json, name));
        return this;
    }

    private void readField(JsonCursor json, String name) throws IOException {
        switch (name) {
            case "type" -> type = json.text();
            case "frame" -> frame = json.number();
            case "data" -> readData(json);
            case "key" -> key = json.text();
            case "subframe" -> subframe = json.number();
            case "hoisted" -> hoisted = json.flag();
            case "amt" -> amt = json.number();
            case "iid" -> iid = json.number();
            case "ackiid" -> ackiid = json.number();
            case "cid" -> cid = json.number();
            case "column" -> column = json.number();
            case "size" -> size = json.number();
            case "options" -> options = Values.read(json);
            case "reason" -> reason = json.text();
            case "export" -> json.fields(inner -> readState(json, inner));
            default -> readState(json, name);
        }
    }

    private void readData(JsonCursor json) throws IOException {
        if (depth < MAX_DEPTH) {
            data = new EventData(depth + 1).readFields(json);
        } else {
            json.skip();
        }
    }

    private void readState(JsonCursor json, String name) throws IOException {
        switch (name) {
            case "stats" -> stats = Values.read(json);
            case "gameoverreason" -> {
                String given = json.text();
                reason = reason.isEmpty() ? given : reason;
            }
            case "game" -> json.field("board", found -> board = readBoard(json));
            default -> json.skip();
        }
    }

    /** Reads a board. Of one that is too large, it keeps just enough that it differs from any board that fits. */
    private static List<String> readBoard(JsonCursor json) throws IOException {
        List<String> rows = new ArrayList<>();
        json.items(y -> {
            StringBuilder row = new StringBuilder();
            json.items(x -> {
                String cell = json.text();
                if (x <= Setup.COLS) {
                    row.append(cell.isEmpty() ? '.' : Character.toUpperCase(cell.charAt(0)));
                }
            });
            if (y <= Board.ROWS) {
                rows.add(row.toString());
            }
        });
        return rows;
    }
}
