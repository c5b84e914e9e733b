package wellplayed.testing;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import wellplayed.json.Json;
import wellplayed.testing.Replays.Layout;

/**
 * One player's game in a TETR.IO replay, written event by event. It simulates nothing, so a test states the figures
 * that it expects. Gravity is off, and the seed deals T L O J S I Z first. {@link Replays} puts it into a file.
 */
public final class ReplayScript {
    private static final Map<String, String> KEYS = Map.of(
            "left", "moveLeft",
            "right", "moveRight",
            "soft", "softDrop",
            "drop", "hardDrop",
            "cw", "rotateCW",
            "ccw", "rotateCCW",
            "flip", "rotate180");

    private final String player;
    private final JsonObject options = new JsonObject();
    private final JsonObject stats = new JsonObject();
    private final List<Function<Layout, JsonObject>> events = new ArrayList<>();
    private JsonArray board;
    private String reason = "clear";
    private int frame;
    private double subframe;
    private int attacks;

    public ReplayScript(String player) {
        this.player = player;
        option("seed", 1272374137).option("g", 0).option("allow180", true).option("username", player);
        option("handling/das", 10).option("handling/arr", 2).option("handling/dcd", 0);
        option("handling/sdf", 6).option("handling/safelock", false).option("handling/cancel", false);
        stat("piecesplaced", 0).stat("lines", 0);
    }

    String player() {
        return player;
    }

    /** Sets an option, or removes it if the value is null. One inside an object has a name like "handling/das". */
    public ReplayScript option(String name, Object value) {
        put(options, name, value);
        return this;
    }

    /** Sets a figure of the result, such as "lines" or "clears/singles", or removes it if the value is null. */
    public ReplayScript stat(String name, Object value) {
        put(stats, name, value);
        return this;
    }

    /** Records the final board: its bottom rows, top first, in the letters of our own boards. */
    public ReplayScript board(String... bottomRows) {
        board = new JsonArray();
        for (int row = bottomRows.length - 40; row < bottomRows.length; row++) {
            JsonArray cells = new JsonArray();
            for (String cell : (row < 0 ? ".........." : bottomRows[row]).split("")) {
                cells.add(cell.equals(".") ? null : cell.equals("G") ? "gb" : cell.toLowerCase(Locale.ROOT));
            }
            board.add(cells);
        }
        return this;
    }

    /** Sets why the game ended: "clear", "winner", "topout" or "garbagesmash". It ends in the current frame. */
    public ReplayScript endsBy(String newReason) {
        reason = newReason;
        return this;
    }

    /** Sets the time of the events that follow. A fraction is the subframe. */
    public ReplayScript at(double time) {
        frame = (int) time;
        subframe = Math.round((time - frame) * 10) / 10.0;
        return this;
    }

    public ReplayScript waitFor(int frames) {
        return at(frame + frames);
    }

    /** Taps keys, one a frame: left, right, cw, ccw, flip, soft, drop and hold, each with an optional "*count". */
    public ReplayScript keys(String words) {
        for (String word : words.strip().split(" +")) {
            String[] parts = word.split("\\*");
            for (int count = parts.length > 1 ? Integer.parseInt(parts[1]) : 1; count > 0; count--) {
                waitFor(1).down(parts[0]).up(parts[0]);
            }
        }
        return this;
    }

    public ReplayScript down(String key) {
        return event("keydown", object("key", KEYS.getOrDefault(key, key), "subframe", subframe));
    }

    /** Has a key down from before the start. */
    public ReplayScript hoisted(String key) {
        return event("keydown", object("key", KEYS.get(key), "subframe", 0, "hoisted", true));
    }

    public ReplayScript up(String key) {
        return event("keyup", object("key", KEYS.getOrDefault(key, key), "subframe", subframe));
    }

    /** Adds any event, in the same form for both layouts. */
    public ReplayScript event(String type, Object data) {
        JsonObject event = object("frame", frame, "type", type, "data", data);
        events.add(layout -> event);
        return this;
    }

    /** The rival attacks, having seen all of this player's attacks, and the server confirms it at once. */
    public ReplayScript garbage(int rows, int column) {
        attacks++;
        JsonObject payload = object("type", "garbage", "amt", rows, "iid", attacks, "ackiid", 1_000_000);
        payload.addProperty("column", column);
        return network("interaction", payload).network("interaction_confirm", payload);
    }

    /** Adds an event of the network, such as an "interaction". Its {@code cid} counts the calls of {@link #garbage}. */
    public ReplayScript network(String type, Object payload) {
        JsonObject message = object("type", type, "data", payload, "cid", attacks);
        int time = frame;
        events.add(layout -> object(
                "frame",
                time,
                "type",
                "ige",
                "data",
                layout == Layout.NEW ? message : object("type", "ige", "frame", 0, "data", message)));
        return option("hasgarbage", true);
    }

    JsonObject toJson(Layout layout) {
        JsonObject allOptions = options.deepCopy();
        if (!allOptions.has("version")) {
            allOptions.addProperty("version", layout == Layout.NEW ? 19 : 15);
        }
        JsonObject state = board == null ? object() : object("game", object("board", board));
        JsonArray all = new JsonArray();
        all.add(object("frame", 0, "type", "start", "data", object()));
        JsonObject game = object("frames", frame + 1);
        if (layout == Layout.NEW) {
            game.add("options", allOptions);
            game.add("results", object("stats", stats, "gameoverreason", reason));
        } else {
            all.add(object("frame", 0, "type", "full", "data", object("options", allOptions)));
            state.add("stats", stats);
            state = object("reason", reason, "export", state);
        }
        events.forEach(event -> all.add(event.apply(layout)));
        all.add(object("frame", frame, "type", "end", "data", state));
        game.add("events", all);
        return game;
    }

    /** Makes an object from names and values in turn. */
    public static JsonObject object(Object... namesAndValues) {
        Map<Object, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            fields.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        return Json.tree(fields).getAsJsonObject();
    }

    private static void put(JsonObject root, String name, Object value) {
        String[] path = name.split("/", 2);
        if (path.length == 2) {
            root.asMap().putIfAbsent(path[0], new JsonObject());
            put(root.getAsJsonObject(path[0]), path[1], value);
        } else if (value == null) {
            root.remove(name);
        } else {
            root.add(name, Json.tree(value));
        }
    }
}
