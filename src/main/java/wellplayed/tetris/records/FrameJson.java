package wellplayed.tetris.records;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wellplayed.json.Fields;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.review.Frame;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;

/** The form in which the database stores a {@link Frame}. A hole is stored as its cell's number, counted row by row. */
final class FrameJson {
    /** No brick locks higher than this. */
    private static final int TOP = Setup.ROWS + Well.HIDDEN_ROWS + TetrisBrick.SIZE;

    private FrameJson() {}

    static Map<String, Object> of(Frame frame) {
        Placement placement = frame.placement();
        return Map.ofEntries(
                entry("rows", frame.stack().rows()),
                entry("stack", frame.stack().toString()),
                entry("shape", placement.shape().name()),
                entry("facing", placement.facing().name()),
                entry("x", placement.x()),
                entry("y", placement.y()),
                entry("spin", placement.spin().name()),
                entry("hold", Notation.formatQueue(frame.hold().stream().toList())),
                entry("next", Notation.formatQueue(frame.next())),
                entry("incoming", frame.incoming()),
                entry("holes", joined(frame.holes().stream().map(hole -> hole.y() * Setup.COLS + hole.x()))),
                entry("cleared", joined(frame.cleared().stream())),
                entry("result", frame.result()));
    }

    /** Reads a frame, or throws an {@link IllegalArgumentException} if it is damaged. */
    static Frame read(Fields fields) {
        Well stack = new Well(fields.whole("rows", 1, Setup.ROWS), Setup.COLS);
        stack.fill(Notation.parseWell(fields.text("stack")));
        Placement placement = new Placement(
                fields.choice("shape", Shape.values()),
                fields.choice("facing", Facing.values()),
                fields.whole("x", -TetrisBrick.SIZE, Setup.COLS),
                fields.whole("y", -TetrisBrick.SIZE, TOP),
                fields.choice("spin", Spin.values()));
        List<Cell> holes = numbersIn(fields.text("holes"))
                .map(number -> new Cell(number % Setup.COLS, number / Setup.COLS))
                .toList();
        return new Frame(
                stack,
                placement,
                Notation.parseQueue(fields.text("hold")).stream().findFirst(),
                Notation.parseQueue(fields.text("next")),
                fields.count("incoming"),
                holes,
                numbersIn(fields.text("cleared")).toList(),
                fields.text("result"));
    }

    private static String joined(Stream<Integer> numbers) {
        return numbers.map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static Stream<Integer> numbersIn(String text) {
        return text.isEmpty() ? Stream.empty() : Stream.of(text.split(" ")).map(Integer::valueOf);
    }
}
