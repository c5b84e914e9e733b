package wellplayed.tetris.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import wellplayed.json.Fields;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Arrangement;
import wellplayed.tetris.search.Arrangement.Part;
import wellplayed.tetris.search.Assembly;
import wellplayed.tetris.search.Movement;
import wellplayed.tetris.search.Placement;

/**
 * One position of a {@link Lesson}. It must be solved with as many bricks as its own solution has.
 *
 * @param drawing the stack, and the solution's bricks in their order
 * @param amount the lines that the goal asks for, if it counts lines
 * @param tip what to say after a miss, following the reason for it
 */
public record Task(String prompt, String tip, Arrangement drawing, Deal deal, Goal goal, int amount, Limits limits) {
    public static final RuleSet RULES = RuleSet.MODERN;

    static Task read(Fields task) {
        Arrangement drawing = draw(task.texts("board"));
        List<Shape> queue = task.has("queue")
                ? Notation.parseQueue(task.text("queue"))
                : drawing.parts().stream().map(Part::shape).toList();
        Optional<Shape> hold = task.has("hold")
                ? Notation.parseQueue(task.text("hold")).stream().findFirst()
                : Optional.empty();
        return new Task(
                task.text("prompt"),
                task.has("tip") ? task.text("tip") : "",
                drawing,
                new Deal(hold, queue),
                task.choice("goal", Goal.values()),
                task.has("lines") ? task.count("lines") : 0,
                new Limits(
                        task.has("noHoles") && task.flag("noHoles"),
                        task.has("height") ? task.count("height") : Setup.ROWS,
                        task.has("well") ? task.whole("well", 1, Setup.COLS) : 0));
    }

    /** Reads a board in which # is the stack, and the digits from 1 are the solution's bricks. */
    private static Arrangement draw(List<String> rows) {
        Map<Character, List<Cell>> cells = new TreeMap<>();
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(rows.size() - 1 - y);
            for (int x = 0; x < row.length(); x++) {
                cells.computeIfAbsent(row.charAt(x), mark -> new ArrayList<>()).add(new Cell(x, y));
            }
        }
        cells.keySet().removeIf(mark -> !Character.isDigit(mark));
        List<Part> parts = cells.values().stream()
                .map(brick -> Shape.ALL.stream()
                        .map(shape -> new Part(shape, brick))
                        .filter(part -> part.joined().isPresent())
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("No shape covers " + brick)))
                .toList();
        return new Arrangement(
                Notation.toWell(String.join("/", rows).replaceAll("\\d", ".")).toRows(), parts);
    }

    public TetrisGame start() {
        return deal.start(RULES, drawing.stack());
    }

    /** Returns the solution's placements, each for the well after those before it. The T of a T-spin spins. */
    public List<Placement> solution() {
        List<Placement> line = new ArrayList<>();
        Assembly assembly = Assembly.of(drawing, Movement.of(RULES).newGenerator());
        while (!assembly.isDone()) {
            Placement next = assembly.missing().get(0).joined().orElseThrow();
            Assembly.Step step = assembly.steps().stream()
                    .filter(each -> each.placement().covers(next))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("No keys lead to " + next));
            line.add(goal == Goal.SPIN && next.shape() == Shape.T ? next.with(Spin.FULL) : step.placement());
            assembly = step.after();
        }
        return line;
    }

    /** What a task asks for. */
    public enum Goal {
        /** Put each brick on its outline. */
        OUTLINE,
        /** Do that with the fewest keys. */
        FINESSE,
        /** Place all the bricks within the limits. */
        STACK,
        /** Clear so many lines in all. */
        LINES,
        TETRIS,
        /** Clear so many lines with one T-spin. */
        SPIN,
        /** Clear a line with every brick. */
        COMBO,
        PERFECT;

        public boolean showsOutline() {
            return this == OUTLINE || this == FINESSE;
        }
    }

    /**
     * What no placement of a task may do.
     *
     * @param height the row that the stack may reach
     * @param well the column, from 1, that only a Tetris may enter, or 0 if there is none
     */
    public record Limits(boolean noHoles, int height, int well) {}
}
