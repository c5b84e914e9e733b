package wellplayed.tetris.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Well;

/** Simple measures of a stack that a player can check by eye: heights, holes, gaps and roughness. */
public record StackProfile(Well well) {
    /** Only an I brick can fill a gap of this depth without leaving a hole. */
    static final int DEEP = 3;

    /** Returns a column's height. The walls count as columns that are higher than any stack. */
    int height(int x) {
        if (x < 0 || x >= well.cols()) {
            return Short.MAX_VALUE;
        }
        int height = well.height();
        while (height > 0 && well.isFree(x, height - 1)) {
            height--;
        }
        return height;
    }

    /** Returns the empty cells that have a filled cell somewhere above them, sorted by x and then y. */
    public List<Cell> holes() {
        return columns()
                .boxed()
                .flatMap(x -> IntStream.range(0, height(x))
                        .filter(y -> well.isFree(x, y))
                        .mapToObj(y -> new Cell(x, y)))
                .toList();
    }

    public int holeCount() {
        return holes().size();
    }

    /** Returns the empty cell of the highest row that has garbage and only one empty cell. */
    Optional<Cell> garbageHole() {
        return IntStream.iterate(well.height() - 1, y -> y >= 0, y -> y - 1)
                .filter(y -> isOneShort(y) && columns().anyMatch(x -> well.colorAt(x, y) == Well.GARBAGE))
                .mapToObj(y -> new Cell(Long.numberOfTrailingZeros(~well.mask(y)), y))
                .findFirst();
    }

    /** Returns how many filled cells lie above the {@link #garbageHole}. */
    int cellsAboveGarbageHole() {
        return garbageHole()
                .map(hole -> (int) IntStream.range(hole.y(), well.height())
                        .filter(y -> !well.isFree(hole.x(), y))
                        .count())
                .orElse(0);
    }

    /** Returns the first free cell of the lowest column. */
    Cell lowestGap() {
        return columns()
                .mapToObj(x -> new Cell(x, height(x)))
                .min(Comparator.comparingInt(Cell::y))
                .orElseThrow();
    }

    /** Returns how many rows, up to four, an upright I would clear in the lowest column. */
    int tetrisRows() {
        int floor = lowestGap().y();
        return (int) IntStream.range(floor, floor + Clear.MOST_LINES)
                .takeWhile(this::isOneShort)
                .count();
    }

    private boolean isOneShort(int y) {
        return Long.bitCount(well.mask(y)) == well.cols() - 1;
    }

    /** Returns how far a column lies below the lower of its neighbours. */
    int depth(int x) {
        return Math.min(height(x - 1), height(x + 1)) - height(x);
    }

    int[] deepGaps() {
        return columns().filter(x -> depth(x) >= DEEP).toArray();
    }

    /** Returns the sum of the height differences between neighbouring columns. The lowest is a well, and is left out. */
    int roughness() {
        int open = lowestGap().x();
        int[] heights = columns().filter(x -> x != open).map(this::height).toArray();
        return IntStream.range(1, heights.length)
                .map(i -> Math.abs(heights[i] - heights[i - 1]))
                .sum();
    }

    private IntStream columns() {
        return IntStream.range(0, well.cols());
    }
}
