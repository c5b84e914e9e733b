package wellplayed.tetris.training;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Arrangement;
import wellplayed.tetris.search.Arrangement.Part;
import wellplayed.tetris.search.Footprint;
import wellplayed.text.Errors;

/** Cuts the coloured cells of a picture into whole bricks. A brick may be split by rows that are full in the picture. */
final class PartFinder {
    /** Bricks of one colour that touch can often be told apart in several ways. This many of them are kept. */
    static final int MAX_CUTS = 32;

    /** The search gives up after this many steps. Only a large area of a single colour needs so many. */
    private static final int MAX_STEPS = 50_000;

    private final Well picture;
    private final Shape shape;
    private final NavigableSet<Cell> left;
    private final List<Part> taken = new ArrayList<>();
    private final List<List<Part>> cuts = new ArrayList<>();
    private int steps;

    private PartFinder(Well picture, Shape shape, List<Cell> cells) {
        this.picture = picture;
        this.shape = shape;
        left = new TreeSet<>(cells);
    }

    /**
     * Returns the ways to cut some coloured cells of a picture into bricks.
     *
     * @throws IllegalArgumentException if there is none. The message names the colour, and says where to look
     */
    static List<List<Part>> cut(Well picture, List<Cell> cells) {
        List<List<Part>> ways = List.of(List.of());
        for (Shape shape : Shape.ALL) {
            List<Cell> own = cells.stream()
                    .filter(cell -> picture.colorAt(cell.x(), cell.y()) == shape.color())
                    .toList();
            List<List<Part>> cuts = new PartFinder(picture, shape, own).cuts();
            ways = ways.stream()
                    .flatMap(way -> cuts.stream()
                            .map(cut ->
                                    Stream.concat(way.stream(), cut.stream()).toList()))
                    .limit(MAX_CUTS)
                    .toList();
        }
        return ways;
    }

    private List<List<Part>> cuts() {
        int cells = left.size();
        if (cells % TetrisBrick.SIZE != 0) {
            throw Errors.invalid("error.target.cells", cells, shape);
        }
        search();
        if (cuts.isEmpty()) {
            Cell first = left.first();
            throw steps > MAX_STEPS
                    ? Errors.invalid("error.target.tangled", shape)
                    : Errors.invalid("error.target.shape", shape, first.x() + 1, first.y() + 1);
        }
        return cuts;
    }

    /** The lowest, leftmost cell that is left must be the first cell of a brick. */
    private void search() {
        if (left.isEmpty()) {
            cuts.add(List.copyOf(taken));
            return;
        }
        for (List<Cell> cells : bricksFrom(left.first())) {
            if (cuts.size() < MAX_CUTS && ++steps <= MAX_STEPS) {
                cells.forEach(left::remove);
                taken.add(new Part(shape, cells));
                search();
                taken.remove(taken.size() - 1);
                left.addAll(cells);
            }
        }
    }

    private List<List<Cell>> bricksFrom(Cell first) {
        List<List<Cell>> found = new ArrayList<>();
        for (Footprint brick : Footprint.distinct(shape)) {
            grow(brick.cells(), List.of(first), found);
        }
        return found;
    }

    /** Adds the next cell of a brick to those that are chosen. For a new row, it may skip full ones. */
    private void grow(List<Cell> brick, List<Cell> chosen, List<List<Cell>> found) {
        int index = chosen.size();
        if (index == brick.size()) {
            found.add(chosen);
            return;
        }
        int x = chosen.get(0).x() + brick.get(index).x() - brick.get(0).x();
        boolean isNewRow = brick.get(index).y() > brick.get(index - 1).y();
        int y = chosen.get(index - 1).y() + (isNewRow ? 1 : 0);
        do {
            Cell cell = new Cell(x, y);
            if (left.contains(cell)) {
                grow(brick, Stream.concat(chosen.stream(), Stream.of(cell)).toList(), found);
            }
        } while (isNewRow && picture.mask(y++) == Arrangement.FULL_ROW);
    }
}
