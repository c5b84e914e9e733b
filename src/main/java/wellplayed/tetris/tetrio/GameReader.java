package wellplayed.tetris.tetrio;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.rules.Setup;

/**
 * Reads the JSON of one player's game. The new layout has the options and the result beside the events. The old layout
 * has the options in the first event of type {@code full}, and the result in the event of type {@code end}.
 */
final class GameReader {
    private final List<Event> events = new ArrayList<>();
    private Values options = Values.NONE;
    private Values optionsInEvent = Values.NONE;
    private double frames = Double.NaN;
    private @Nullable EventData results;
    private @Nullable EventData end;
    private @Nullable Refusal damage;

    /** Reads a field of the game's object. */
    void readField(JsonCursor json, String name) throws IOException {
        switch (name) {
            case "frames" -> frames = json.number();
            case "options" -> options = Values.read(json);
            case "results" -> results = EventData.read(json);
            case "events" -> json.items(index -> readEvent(json));
            default -> json.skip();
        }
    }

    /** Tells whether anything of a game was found. */
    boolean isEmpty() {
        return events.isEmpty() && givenOptions().isEmpty() && end == null && results == null;
    }

    /** Returns the name that the game's own options give, or the empty string. */
    String username() {
        return givenOptions().text("username", "");
    }

    /** Returns the game that was read. Throws a {@link Refusal} if it is damaged, or if its rules are not covered. */
    ReplayGame game() {
        if (givenOptions().isEmpty()) {
            throw new Refusal("tetrio.game.noOptions");
        }
        Coverage.require(givenOptions());
        if (damage != null) {
            throw damage;
        }
        EventData result = results != null ? results : end != null ? end.data() : null;
        if (result == null || result.stats.isEmpty()) {
            throw new Refusal("tetrio.game.noResult");
        } else if (result.stats.exceedsLimit() || givenOptions().exceedsLimit()) {
            throw new Refusal("tetrio.limit.values", Limits.VALUES);
        }
        return new ReplayGame(
                new Options(givenOptions()),
                events,
                frame(end == null ? frames : end.frame),
                countsLastFrame(),
                result.reason,
                Stats.recorded(result.stats),
                end == null ? List.of() : end.data().board);
    }

    private boolean countsLastFrame() {
        return results == null && end != null && frames > end.frame;
    }

    private Values givenOptions() {
        return options.isEmpty() ? optionsInEvent : options;
    }

    private void readEvent(JsonCursor json) throws IOException {
        if (end != null || damage != null) {
            json.skip();
            return;
        }
        EventData event = EventData.read(json);
        try {
            switch (event.type) {
                case "keydown" -> addKey(event, true);
                case "keyup" -> addKey(event, false);
                case "ige" -> addNetworkEvent(event);
                case "full" -> optionsInEvent = optionsInEvent.isEmpty() ? event.data().options : optionsInEvent;
                case "end" -> end = event;
                default -> {} // The other events do not change a game.
            }
        } catch (Refusal refusal) {
            damage = refusal;
        }
    }

    private void addKey(EventData event, boolean down) {
        EventData data = event.data();
        Key key = switch (data.key) {
            case "moveLeft" -> Key.LEFT;
            case "moveRight" -> Key.RIGHT;
            case "softDrop" -> Key.SOFT_DROP;
            case "hardDrop" -> Key.HARD_DROP;
            case "rotateCW" -> Key.ROTATE_CW;
            case "rotateCCW" -> Key.ROTATE_CCW;
            case "rotate180" -> Key.ROTATE_180;
            case "hold" -> Key.HOLD;
            default -> Key.OTHER;
        };
        double subframe = Double.isNaN(data.subframe) ? 0 : data.subframe;
        add(new Event.KeyChange(frame(event.frame), subframe, key, down, data.hoisted));
    }

    private void addNetworkEvent(EventData event) {
        EventData message = event.data().type.startsWith("interaction")
                ? event.data()
                : event.data().data();
        EventData payload = message.data();
        if (!payload.type.equals("garbage")) {
            return;
        }
        boolean numbered = !Double.isNaN(payload.iid);
        int id = numbered ? whole("iid", payload.iid) : whole("cid", message.cid);
        if (message.type.equals("interaction")) {
            add(attack(frame(event.frame), id, payload, numbered));
        } else if (message.type.equals("interaction_confirm")) {
            add(new Event.Confirmation(frame(event.frame), id));
        }
    }

    private static Event attack(int frame, int id, EventData payload, boolean numbered) {
        if (payload.size > 1) {
            throw new Refusal("tetrio.rules.wideHoles");
        } else if (payload.amt > Limits.GARBAGE_ROWS) {
            throw new Refusal("tetrio.limit.garbage", Limits.GARBAGE_ROWS);
        }
        int acknowledged = Double.isNaN(payload.ackiid) ? 0 : whole("ackiid", payload.ackiid);
        boolean hasColumn = payload.column >= 0 && payload.column < Setup.COLS;
        return new Event.Attack(
                frame,
                id,
                whole("amt", payload.amt),
                numbered ? acknowledged : Event.Attack.UNKNOWN,
                hasColumn ? (int) payload.column : Event.Attack.UNKNOWN);
    }

    private void add(Event event) {
        if (events.size() == Limits.EVENTS) {
            throw new Refusal("tetrio.limit.events", Limits.EVENTS);
        }
        events.add(event);
    }

    private static int frame(double frame) {
        if (frame > Limits.GAME_HOURS * Limits.FRAMES_PER_HOUR) {
            throw new Refusal("tetrio.limit.hours", Limits.GAME_HOURS);
        }
        return whole("frame", frame);
    }

    private static int whole(String name, double value) {
        if (value < 0 || value != (int) value) {
            throw new Refusal("tetrio.game.damagedEvent", name);
        }
        return (int) value;
    }
}
