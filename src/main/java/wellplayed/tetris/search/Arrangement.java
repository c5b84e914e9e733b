package wellplayed.tetris.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

/**
 * Some bricks at their places on a stack, drawn as if no row ever cleared. Players share openers and the solutions of
 * perfect clears as such pictures. A brick that is placed after a row has cleared may be split by that row:
 *
 * <pre>
 * # # # # # # # # O O
 * # # # # # # I I I I     the I clears this row, and then the O fits
 * # # # # # # # # O O
 * </pre>
 *
 * <p>An {@link Assembly} finds the orders in which the bricks can be played.
 *
 * @param stack the rows that are filled at the start, in the form of {@link Well#toRows()}. None of them is full
 */
public record Arrangement(List<String> stack, List<Part> parts) {
    /** The mask of a row that has no empty cell. */
    public static final long FULL_ROW = (1L << Setup.COLS) - 1;

    public Arrangement {
        stack = List.copyOf(stack);
        parts = List.copyOf(parts);
    }

    /** Draws some placements, each of which applies to the well after those before it. */
    public static Arrangement of(Well start, List<Placement> line) {
        Arrangement drawn = new Arrangement(start.toRows(), List.of());
        for (Placement placement : line) {
            drawn = drawn.with(List.of(new Part(placement.shape(), placement.cells())), drawn.openRows());
        }
        return drawn;
    }

    /** Adds parts that are given on another board, whose row y is row {@code rows.get(y)} of this picture. */
    public Arrangement with(List<Part> more, List<Integer> rows) {
        Stream<Part> moved = more.stream()
                .map(part -> new Part(
                        part.shape,
                        part.cells.stream()
                                .map(cell -> new Cell(cell.x(), rows.get(cell.y())))
                                .toList()));
        return new Arrangement(stack, Stream.concat(parts.stream(), moved).toList());
    }

    /** Returns the rows of the picture that are left once all the parts are placed, from the floor up. */
    public List<Integer> openRows() {
        Well picture = picture();
        return IntStream.iterate(0, y -> y + 1)
                .filter(y -> picture.mask(y) != FULL_ROW)
                .limit(Setup.ROWS + Well.HIDDEN_ROWS)
                .boxed()
                .toList();
    }

    public Well start() {
        Well well = new Well(Setup.ROWS, Setup.COLS);
        well.fill(stack);
        return well;
    }

    /** Returns the stack in grey, with each part in the colour of its shape. */
    public Well picture() {
        Well well = new Well(Setup.ROWS, Setup.COLS);
        well.fill(stack.stream().map(row -> row.replaceAll("[^.]", "G")).toList());
        parts.forEach(part -> part.cells.forEach(cell -> well.set(cell.x(), cell.y(), part.shape.color())));
        return well;
    }

    public Arrangement mirrored() {
        return new Arrangement(
                stack.stream()
                        .map(row -> new StringBuilder(row).reverse().toString())
                        .toList(),
                parts.stream()
                        .map(part ->
                                new Part(part.shape.mirrored(), mirrored(part.cells), part.isOptional, part.spinLines))
                        .toList());
    }

    public static List<Cell> mirrored(List<Cell> cells) {
        return cells.stream()
                .map(cell -> new Cell(Setup.COLS - 1 - cell.x(), cell.y()))
                .toList();
    }

    /**
     * One brick of an arrangement.
     *
     * @param isOptional whether the arrangement is complete without it
     * @param spinLines how many lines it must clear with a T-spin, or 0 if it may get to its place in any way
     */
    public record Part(Shape shape, List<Cell> cells, boolean isOptional, int spinLines) {
        public Part {
            cells = cells.stream().sorted().toList();
        }

        public Part(Shape shape, List<Cell> cells) {
            this(shape, cells, false, 0);
        }

        /** Returns its placement once the rows that split it have cleared, or nothing if its cells are not its shape. */
        public Optional<Placement> joined() {
            List<Cell> together = new ArrayList<>();
            int y = cells.get(0).y();
            for (int i = 0; i < cells.size(); i++) {
                y += i > 0 && cells.get(i).y() > cells.get(i - 1).y() ? 1 : 0;
                together.add(new Cell(cells.get(i).x(), y));
            }
            return Placement.covering(shape, together);
        }
    }
}
