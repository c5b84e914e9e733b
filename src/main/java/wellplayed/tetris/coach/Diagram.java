package wellplayed.tetris.coach;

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
 * A picture of a position, for any painter. Rows that a brick clears stay in it, so that a whole line fits one picture.
 *
 * @param stack the well before the bricks
 * @param rows how many rows to draw
 * @param bricks the bricks, in the order of play
 * @param holes the empty cells that the only brick newly covers
 */
public record Diagram(String caption, Well stack, int rows, List<DrawnBrick> bricks, List<Cell> holes) {
    private static final int LEAST_ROWS = 8;

    /** Returns the brick as played, the better placement and the line that follows that, all of one height. */
    public static List<Diagram> of(Verdict verdict) {
        Well well = verdict.situation().well();
        List<DrawnBrick> played = unclear(well, verdict.played().subList(0, 1));
        List<DrawnBrick> line = unclear(well, verdict.better());
        int top = Stream.concat(played.stream(), line.stream())
                .flatMap(brick -> brick.cells().stream())
                .mapToInt(Cell::y)
                .max()
                .orElseThrow();
        int rows = Math.max(LEAST_ROWS, Math.max(top + 1, well.height()) + 1);
        return List.of(
                new Diagram(
                        Text.get("review.played"),
                        well,
                        rows,
                        played,
                        newHoles(well, verdict.played().get(0))),
                new Diagram(
                        Text.get("review.better"),
                        well,
                        rows,
                        line.subList(0, 1),
                        newHoles(well, verdict.better().get(0))),
                new Diagram(Text.get("review.line"), well, rows, line, List.of()));
    }

    private static List<DrawnBrick> unclear(Well start, List<Placement> line) {
        Well well = start.copy();
        List<Integer> rowInPicture = new ArrayList<>(
                IntStream.range(0, start.height() + start.rows() + Well.HIDDEN_ROWS + TetrisBrick.SIZE * line.size())
                        .boxed()
                        .toList());
        List<DrawnBrick> bricks = new ArrayList<>();
        for (Placement placement : line) {
            bricks.add(new DrawnBrick(
                    placement.shape(),
                    placement.cells().stream()
                            .map(cell -> new Cell(cell.x(), rowInPicture.get(cell.y())))
                            .toList()));
            well.place(placement.brick());
            rowInPicture.removeAll(well.removeFullRows().stream()
                    .map(row -> rowInPicture.get(row.y()))
                    .toList());
        }
        return bricks;
    }

    private static List<Cell> newHoles(Well well, Placement placement) {
        Well after = well.copy();
        after.place(placement.brick());
        List<Cell> old = new StackProfile(well).holes();
        List<Cell> holes = new StackProfile(after)
                .holes().stream().filter(hole -> !old.contains(hole)).toList();
        return after.removeFullRows().isEmpty() ? holes : List.of();
    }

    /** A brick's cells in the picture. */
    public record DrawnBrick(Shape shape, List<Cell> cells) {}
}
