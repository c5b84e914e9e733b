package wellplayed.tetris.coach;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/**
 * A picture of a position that any painter can draw. Cleared rows stay in it, so it can show a whole line of play.
 *
 * @param stack the well before the bricks are placed
 * @param rows how many rows to draw
 * @param bricks the bricks, in the order of play
 * @param holes the holes that the brick creates, in a picture of one placement
 */
public record Diagram(String caption, Well stack, int rows, List<DrawnBrick> bricks, List<Cell> holes) {
    private static final int MIN_ROWS = 8;

    /** Returns three diagrams of equal height: the played placement, the better one, and the whole better line. */
    public static List<Diagram> of(Verdict verdict) {
        Well well = verdict.situation().well();
        List<DrawnBrick> played = layOut(well, verdict.played().subList(0, 1));
        List<DrawnBrick> line = layOut(well, verdict.better());
        int top = Stream.concat(played.stream(), line.stream())
                .flatMap(brick -> brick.cells().stream())
                .mapToInt(Cell::y)
                .max()
                .orElseThrow();
        int rows = Math.max(MIN_ROWS, Math.max(top + 1, well.height()) + 1);
        List<Cell> playedHoles = newHoles(well, verdict.played().get(0));
        List<Cell> betterHoles = newHoles(well, verdict.better().get(0));
        return List.of(
                new Diagram(Text.get("review.played"), well, rows, played, playedHoles),
                new Diagram(Text.get("review.better"), well, rows, line.subList(0, 1), betterHoles),
                new Diagram(Text.get("review.line"), well, rows, line, List.of()));
    }

    /** Returns the stack's filled cells, row by row from the floor. Those above the visible rows are included. */
    public List<Cell> stackCells() {
        return IntStream.range(0, stack.cols() * stack.height())
                .mapToObj(index -> new Cell(index % stack.cols(), index / stack.cols()))
                .filter(cell -> !stack.isFree(cell.x(), cell.y()))
                .toList();
    }

    /** Returns where each brick of a line is drawn, which is higher than it locked if rows below were cleared first. */
    private static List<DrawnBrick> layOut(Well start, List<Placement> line) {
        Well well = start.copy();
        int enoughRows = start.height() + start.rows() + Well.HIDDEN_ROWS + TetrisBrick.SIZE * line.size();
        List<Integer> drawnY = IntStream.range(0, enoughRows).boxed().collect(toCollection(ArrayList::new));
        List<DrawnBrick> bricks = new ArrayList<>();
        for (Placement placement : line) {
            Stream<Cell> drawn = placement.cells().stream().map(cell -> new Cell(cell.x(), drawnY.get(cell.y())));
            bricks.add(new DrawnBrick(placement.shape(), drawn.toList()));
            well.place(placement.brick());
            List<Well.Row> cleared = well.removeFullRows();
            drawnY.removeAll(cleared.stream().map(row -> drawnY.get(row.y())).toList());
        }
        return bricks;
    }

    private static List<Cell> newHoles(Well well, Placement placement) {
        Well after = well.copy();
        after.place(placement.brick());
        List<Cell> holes = new ArrayList<>(new StackProfile(after).holes());
        holes.removeAll(new StackProfile(well).holes());
        return after.removeFullRows().isEmpty() ? List.copyOf(holes) : List.of();
    }

    /** A brick's cells in the picture. */
    public record DrawnBrick(Shape shape, List<Cell> cells) {}
}
