package wellplayed.tetris.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Well;

/** A game's state as the command line shows it. */
public final class StateReport {
    private StateReport() {}

    /** Returns the fields of STATE, for JSON. */
    public static Map<String, @Nullable Object> fields(TetrisGame game) {
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        Tally tally = game.getTally();
        state.put("score", tally.score());
        state.put("lines", tally.lines());
        state.put("level", tally.level());
        state.put("bricks", tally.bricks());
        state.put("over", game.isOver());
        state.put("well", game.getWell().toRows());
        state.put(
                "falling",
                game.getFallingBrick()
                        .map(brick -> brick(brick.getShape(), brick.getCells()))
                        .orElse(null));
        state.put("next", Notation.formatQueue(game.getNext()));
        if (game.getSetup().rules().has(Property.HOLD)) {
            state.put("hold", game.getHeld().map(Shape::name).orElse(null));
        }
        if (game.getSetup().rules().has(Property.ATTACK)) {
            state.put("attack", tally.attack());
        }
        state.put("steps", tally.steps());
        return state;
    }

    /** Returns a brick's type and cells, for JSON. */
    public static Map<String, Object> brick(Shape shape, List<Cell> cells) {
        Map<String, Object> brick = new LinkedHashMap<>();
        brick.put("type", shape.name());
        brick.put("cells", Notation.pairs(cells));
        return brick;
    }

    /** Returns the well as a picture, with the falling brick in small letters, and the figures under it. */
    public static List<String> lines(TetrisGame game) {
        Well well = game.getWell();
        Optional<TetrisBrick> falling = game.getFallingBrick();
        List<String> lines = picture(
                well,
                falling.map(TetrisBrick::getCells).orElse(List.of()),
                falling.map(brick -> brick.getShape().letter()).orElse(' '),
                well.rows());
        Tally tally = game.getTally();
        lines.add("Score " + tally.score() + ", lines " + tally.lines() + ", level " + tally.level() + ", bricks "
                + tally.bricks() + (tally.attack() > 0 ? ", attack " + tally.attack() : ""));
        game.getHeld().ifPresent(held -> lines.add("Held: " + held.title() + "."));
        lines.add(falling.map(brick -> "Falling: " + brick.getName() + ". Next: "
                        + game.getNext().stream().map(Shape::title).collect(Collectors.joining(", ")) + ".")
                .orElse("The game is over."));
        return lines;
    }

    /** Draws at least so many rows of a well, with some cells marked by a small letter. */
    public static List<String> picture(Well well, List<Cell> marked, char letter, int leastRows) {
        List<String> rows = well.toRows();
        int height = Math.max(
                Math.max(leastRows, rows.size()),
                marked.stream().mapToInt(Cell::y).max().orElse(0) + 1);
        List<String> lines = new ArrayList<>();
        for (int y = height - 1; y >= 0; y--) {
            StringBuilder row =
                    new StringBuilder(y < rows.size() ? rows.get(rows.size() - 1 - y) : ".".repeat(well.cols()));
            for (Cell cell : marked) {
                if (cell.y() == y) {
                    row.setCharAt(cell.x(), Character.toLowerCase(letter));
                }
            }
            lines.add("|" + row + "|");
        }
        lines.add("+" + "-".repeat(well.cols()) + "+");
        return lines;
    }
}
