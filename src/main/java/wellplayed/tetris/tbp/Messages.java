package wellplayed.tetris.tbp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Errors;

/** Converts between protocol messages and our own types. An invalid message causes an IllegalArgumentException. */
final class Messages {
    /** The rows of the protocol's board. */
    static final int ROWS = 40;

    /** The most bricks that are kept in a queue, which is more than any frontend shows. */
    static final int LONGEST_QUEUE = 1000;

    private static final int LONGEST_STREAK = 32_767;

    private Messages() {}

    static JsonObject of(String type) {
        JsonObject message = new JsonObject();
        message.addProperty("type", type);
        return message;
    }

    static JsonObject of(String type, String name, Object value) {
        JsonObject message = of(type);
        message.add(name, Json.tree(value));
        return message;
    }

    static Fields parse(String line) {
        try {
            return new Fields(Json.parseObject(line.replace("\uFEFF", "")));
        } catch (IOException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /**
     * Returns the {@code start} message for a situation. The game must use the 7-bag randomizer. Under other rules than
     * modern, two fields of our own name those rules and give the length of the back-to-back chain.
     */
    static JsonObject start(Situation situation) {
        JsonObject start = of("start", "queue", situation.queue());
        start.add("hold", Json.tree(situation.hold().orElse(null)));
        start.addProperty("combo", situation.combo());
        start.addProperty("back_to_back", situation.isBackToBackReady());
        if (!situation.rules().equals(RuleSet.MODERN)) {
            start.addProperty("rule_set", situation.rules().name());
            start.addProperty("chain", situation.counters().streak().hardClears());
        }
        List<String> rows = situation.well().toRows();
        JsonArray board = new JsonArray();
        for (int y = 0; y < ROWS; y++) {
            JsonArray row = new JsonArray();
            (y < rows.size() ? rows.get(rows.size() - 1 - y) : ".".repeat(Setup.COLS))
                    .chars()
                    .forEach(cell -> row.add(cell == '.' ? null : Character.toString(cell)));
            board.add(row);
        }
        start.add("board", board);
        start.add("randomizer", of("seven_bag", "bag_state", restOfBag(situation)));
        return start;
    }

    /** Returns the shapes left in the current bag. */
    private static Set<Shape> restOfBag(Situation situation) {
        Set<Shape> rest = EnumSet.allOf(Shape.class);
        rest.removeAll(situation.dealtFromThisBag());
        return rest;
    }

    static Situation readStart(Fields start) {
        List<Shape> queue = start.texts("queue").stream()
                .limit(LONGEST_QUEUE)
                .map(Messages::readShape)
                .toList();
        Optional<Shape> hold = start.has("hold") ? Optional.of(readShape(start.text("hold"))) : Optional.empty();
        int combo = start.has("combo") ? start.whole("combo", 0, LONGEST_STREAK) : 0;
        boolean backToBack = start.has("back_to_back") && start.flag("back_to_back");
        int chain = start.has("chain") ? start.whole("chain", 0, LONGEST_STREAK) : backToBack ? 1 : 0;
        RuleSet rules = start.has("rule_set") ? readRules(start.text("rule_set")) : RuleSet.MODERN;
        return Situation.fromProtocol(rules, readBoard(start.array("board")), queue, hold, new Streak(combo, chain));
    }

    private static RuleSet readRules(String name) {
        return Mode.VERSUS.rules().stream()
                .filter(rules -> rules.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Errors.invalid("error.tbp.rules", Mode.VERSUS.rules()));
    }

    private static Well readBoard(JsonArray board) {
        if (board.size() > ROWS) {
            throw Errors.invalid("error.tbp.boardRows", ROWS, board.size());
        }
        Well well = new Well(Setup.ROWS, Setup.COLS);
        for (int y = 0; y < board.size(); y++) {
            if (!(board.get(y) instanceof JsonArray row) || row.size() != Setup.COLS) {
                throw Errors.invalid("error.tbp.boardRow", Setup.COLS);
            }
            for (int x = 0; x < Setup.COLS; x++) {
                well.set(x, y, colorOf(row.get(x)));
            }
        }
        return well;
    }

    /** Any filled cell that does not name a shape is garbage. */
    private static int colorOf(JsonElement cell) {
        if (cell.isJsonNull()) {
            return Well.EMPTY;
        }
        return Shape.ALL.stream()
                .filter(shape -> cell.equals(new JsonPrimitive(shape.name())))
                .map(Shape::color)
                .findFirst()
                .orElse(Well.GARBAGE);
    }

    static Shape readShape(String letter) {
        return Shape.ALL.stream()
                .filter(shape -> shape.name().equalsIgnoreCase(letter))
                .findFirst()
                .orElseThrow(() -> Errors.invalid("error.tbp.piece", Shape.ALL));
    }

    static JsonObject move(Placement placement) {
        Cell offset = centreOf(placement.shape(), placement.facing());
        JsonObject location = of(placement.shape().name(), "orientation", nameOf(placement.facing()));
        location.addProperty("x", placement.x() + offset.x());
        location.addProperty("y", placement.y() + offset.y());
        JsonObject move = new JsonObject();
        move.add("location", location);
        move.addProperty("spin", nameOf(placement.spin()));
        return move;
    }

    static Placement readMove(Fields move) {
        Fields location = move.object("location");
        Shape shape = readShape(location.text("type"));
        Facing facing = location.choice("orientation", Facing.values());
        Cell offset = centreOf(shape, facing);
        return new Placement(
                shape,
                facing,
                location.whole("x", -ROWS, ROWS) - offset.x(),
                location.whole("y", -ROWS, ROWS + 2) - offset.y(),
                move.has("spin") ? move.choice("spin", Spin.values()) : Spin.NONE);
    }

    /**
     * Returns the offset from our position of a brick to the protocol's. The protocol rotates every brick about one of
     * its cells, whereas we rotate I and O about a corner between cells.
     */
    private static Cell centreOf(Shape shape, Facing facing) {
        List<Cell> theirs = shape.newBrick(0, 0).getCells();
        for (int turns = 0; turns < facing.ordinal(); turns++) {
            theirs = theirs.stream()
                    .map(cell -> new Cell(cell.y(), -cell.x()))
                    .sorted()
                    .toList();
        }
        Cell ours = new Placement(shape, facing, 0, 0, Spin.NONE).cells().get(0);
        return new Cell(ours.x() - theirs.get(0).x(), ours.y() - theirs.get(0).y());
    }

    private static String nameOf(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
