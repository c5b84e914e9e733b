package wellplayed.tetris.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.coach.Outcome;
import wellplayed.tetris.coach.StackProfile;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/**
 * A picture of one placement of a line, which any painter can draw. The hold and the queue are as they are while that
 * brick falls. Garbage that has risen in the line is not drawn, since nobody knew where its holes would be.
 *
 * @param stack the well before the placement
 * @param next the bricks in view that come after this one
 * @param incoming the rows of garbage that are waiting
 * @param holes the empty cells that the placement covers
 * @param cleared the rows that it clears
 * @param result what it achieves, such as "Tetris, 4 rows of attack". It is empty if it clears nothing
 */
public record Frame(
        Well stack,
        Placement placement,
        Optional<Shape> hold,
        List<Shape> next,
        int incoming,
        List<Cell> holes,
        List<Integer> cleared,
        String result) {

    public static Frame of(Situation situation, Placement placement) {
        return ofLine(situation, List.of(placement)).get(0);
    }

    /** Returns a frame for each placement of a line. */
    public static List<Frame> ofLine(Situation start, List<Placement> line) {
        List<Frame> frames = new ArrayList<>();
        int incoming = start.counters().waiting();
        for (Outcome outcome : Outcome.ofLine(start, line)) {
            Situation after = outcome.after();
            List<Integer> cleared = outcome.rows().stream().map(Well.Row::y).toList();
            Well stack = outcome.before().well();
            frames.add(new Frame(
                    stack,
                    outcome.placement(),
                    after.hold(),
                    after.queue(),
                    incoming,
                    newHoles(stack, outcome),
                    cleared,
                    resultOf(outcome)));
            incoming = Math.max(0, incoming - (cleared.isEmpty() ? Rivalry.MAX_ROWS_PER_LOCK : outcome.attack()));
        }
        return frames;
    }

    /** Returns the cells that are covered now, and still will be once the full rows are gone. */
    private static List<Cell> newHoles(Well stack, Outcome outcome) {
        List<Cell> old = new StackProfile(stack).holes();
        List<Cell> remaining = outcome.profile().holes();
        Well placed = stack.copy();
        placed.place(outcome.placement().brick());
        return new StackProfile(placed)
                .holes().stream()
                        .filter(hole -> !old.contains(hole) && remaining.contains(lowered(hole, outcome.rows())))
                        .toList();
    }

    private static Cell lowered(Cell cell, List<Well.Row> cleared) {
        return new Cell(
                cell.x(),
                cell.y()
                        - (int) cleared.stream()
                                .filter(row -> row.y() < cell.y())
                                .count());
    }

    static String resultOf(Outcome outcome) {
        List<String> parts = new ArrayList<>();
        if (outcome.lines() > 0) {
            parts.add(
                    outcome.clear().backToBack() && outcome.before().rules().has(Property.ATTACK)
                            ? Text.get("frame.backToBack", outcome.clearName())
                            : outcome.clearName());
        }
        if (outcome.clear().perfect()) {
            parts.add(Text.get("frame.perfect"));
        }
        if (outcome.before().mode().hasRival() && outcome.surge() > 0) {
            parts.add(Text.get("frame.surge", outcome.surge()));
        }
        if (outcome.before().mode().hasRival() && outcome.attack() > 0) {
            parts.add(Text.get("frame.attack", outcome.attack()));
        }
        return String.join(", ", parts);
    }

    public boolean hasGarbage() {
        return IntStream.range(0, stack.height() * stack.cols())
                .anyMatch(index -> stack.colorAt(index % stack.cols(), index / stack.cols()) == Well.GARBAGE);
    }

    /** Returns the rows that a picture needs for the stack and the brick. */
    public int height() {
        List<Cell> cells = placement.cells();
        return Math.max(stack.height(), cells.get(cells.size() - 1).y() + 1);
    }
}
