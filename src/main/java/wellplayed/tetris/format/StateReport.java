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
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Well;

/** Formats a game's state for the command line, as text or as JSON fields. */
public final class StateReport {
    private StateReport() {}

    /** Returns the game's state as JSON fields. */
    public static Map<String, @Nullable Object> fields(TetrisGame game) {
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        Tally tally = game.getTally();
        state.put("score", tally.score());
        state.put("lines", tally.lines());
        state.put("level", tally.level());
        state.put("bricks", tally.bricks());
        state.put("over", game.isOver());
        state.put("well", game.getWell().toRows());
        Optional<Object> falling = game.getFallingBrick().map(brick -> brick(brick.getShape(), brick.getCells()));
        state.put("falling", falling.orElse(null));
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

    /** Draws the well as text, with the falling brick in lower case and the totals below. */
    public static List<String> lines(TetrisGame game) {
        Well well = game.getWell();
        Optional<TetrisBrick> falling = game.getFallingBrick();
        List<Cell> cells = falling.map(TetrisBrick::getCells).orElse(List.of());
        char letter = falling.map(brick -> brick.getShape().letter()).orElse(' ');
        List<String> lines = picture(well, cells, letter, well.rows());
        Tally tally = game.getTally();
        lines.add("Score " + tally.score() + ", lines " + tally.lines() + ", level " + tally.level() + ", pieces "
                + tally.bricks() + (tally.attack() > 0 ? ", attack " + tally.attack() : ""));
        RuleSet rules = game.getSetup().rules();
        game.getHeld().ifPresent(held -> lines.add("Hold: " + rules.nameOf(held) + "."));
        String next = game.getNext().stream().map(rules::nameOf).collect(Collectors.joining(", "));
        lines.add(falling.map(brick -> "Falling: " + rules.nameOf(brick.getShape()) + ". Next: " + next + ".")
                .orElse("The game is over."));
        return lines;
    }

    /** Draws at least {@code minRows} rows of a well, with {@code letter} in lower case on the marked cells. */
    public static List<String> picture(Well well, List<Cell> marked, char letter, int minRows) {
        List<String> rows = well.toRows();
        int highestMarked = marked.stream().mapToInt(Cell::y).max().orElse(0);
        int height = Math.max(Math.max(minRows, rows.size()), highestMarked + 1);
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
