package wellplayed.tetris.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Arrangement.Part;

/**
 * An {@link Arrangement} of which some parts have been placed. It knows which parts can be placed next, and so finds the
 * order in which a queue builds the rest, with the help of the hold.
 *
 * <p>All the assemblies of one arrangement form a graph, which is built as far as it is needed and then serves every
 * queue. Those that share a graph or a move generator must stay on one thread.
 */
public final class Assembly {
    /** The most parts that an arrangement may have, which is four bags. */
    public static final int MAX_PARTS = 28;

    private final Graph graph;

    /** Bit i is set if part i has been placed. */
    private final int placed;

    private @Nullable List<Step> steps;
    private @Nullable Boolean finishable;

    /** The last search that came here, and a bit for each held shape with which it has failed from here. */
    private long lastSearch;

    private int failedHolds;

    private Assembly(Graph graph, int placed) {
        this.graph = graph;
        this.placed = placed;
    }

    /** Returns the assembly in which no part has been placed yet. */
    public static Assembly of(Arrangement arrangement, MoveGenerator generator) {
        return new Graph(arrangement, generator).at(0);
    }

    public Arrangement arrangement() {
        return graph.arrangement;
    }

    public boolean isDone() {
        return (graph.required & ~placed) == 0;
    }

    /** Tells whether some order of the missing parts builds the rest, whatever the queue. */
    public boolean canBeFinished() {
        if (finishable == null) {
            finishable = isDone() || steps().stream().anyMatch(step -> step.after.canBeFinished());
        }
        return finishable;
    }

    /** Returns the parts that are missing, with their cells where they are now that the full rows have cleared. */
    public List<Part> missing() {
        long full = fullRows(graph.rowsWith(placed));
        return indicesOfMissing()
                .mapToObj(graph.arrangement.parts()::get)
                .map(part -> new Part(
                        part.shape(),
                        part.cells().stream()
                                .map(cell -> new Cell(cell.x(), cell.y() - countBelow(full, cell.y())))
                                .toList(),
                        part.isOptional(),
                        part.spinLines()))
                .toList();
    }

    private IntStream indicesOfMissing() {
        return IntStream.range(0, graph.joined.length).filter(index -> (placed >>> index & 1) == 0);
    }

    /** Returns what a locked brick leads to, or nothing if it is no part that could be placed in this way now. */
    public Optional<Assembly> after(Placement locked) {
        return steps().stream()
                .filter(step -> step.placement.covers(locked) && (!step.needsSpin || locked.spin() == Spin.FULL))
                .map(Step::after)
                .findFirst();
    }

    /** Returns the parts that can be placed now. */
    public List<Step> steps() {
        if (steps == null) {
            long[] rows = graph.rowsWith(placed);
            long full = fullRows(rows);
            Bitboard board = Bitboard.of(rows, full);
            steps = indicesOfMissing()
                    .mapToObj(index -> stepOf(index, board, full))
                    .flatMap(Optional::stream)
                    .toList();
        }
        return steps;
    }

    private Optional<Step> stepOf(int index, Bitboard board, long full) {
        Part part = graph.arrangement.parts().get(index);
        Placement joined = graph.joined[index];
        int bottom = part.cells().get(0).y();
        int top = part.cells().get(part.cells().size() - 1).y();
        Footprint brick = Footprint.of(joined.shape(), joined.facing());
        Placement wanted = joined.moved(0, -countBelow(full, bottom), 0);
        boolean isWhole = top - countBelow(full, top) - (bottom - countBelow(full, bottom)) < brick.height;
        if (!isWhole || brick.fits(board, wanted.x(), wanted.y() - 1)) {
            return Optional.empty();
        }
        int next = placed | 1 << index;
        boolean needsSpin = part.spinLines() > 0;
        if (needsSpin && Long.bitCount(fullRows(graph.rowsWith(next)) & ~full) != part.spinLines()) {
            return Optional.empty();
        }
        return reach(needsSpin ? wanted.with(Spin.FULL) : wanted, board)
                .filter(found -> !needsSpin || found.spin() == Spin.FULL)
                .map(found -> new Step(found, needsSpin, graph.at(next)));
    }

    /** Only a spin, a tuck or a stack near the top needs the move generator. */
    private Optional<Placement> reach(Placement wanted, Bitboard board) {
        if (wanted.spin() == Spin.NONE
                && board.height() + TetrisBrick.SIZE <= Setup.ROWS
                && !PackedPlacement.isCovered(PackedPlacement.of(wanted), board)) {
            return Optional.of(wanted);
        }
        graph.generator.find(board, wanted.shape(), false);
        return wanted.nearestOf(graph.generator.toList());
    }

    /** Returns a bit for each full row. */
    private static long fullRows(long[] rows) {
        long full = 0;
        for (int y = 0; y < rows.length; y++) {
            full |= rows[y] == Arrangement.FULL_ROW ? 1L << y : 0;
        }
        return full;
    }

    private static int countBelow(long rows, int y) {
        return Long.bitCount(rows & ((1L << y) - 1));
    }

    /**
     * Returns an order in which a queue builds the rest, or nothing if there is none. It holds only when it must. Once the
     * queue has run out, the held brick may still be played.
     */
    public Optional<List<Play>> order(Optional<Shape> held, List<Shape> queue, boolean hasHold) {
        Search search = new Search(++graph.searches, queue, hasHold, new ArrayDeque<>());
        return builds(search, 0, held.orElse(null)) ? Optional.of(List.copyOf(search.found)) : Optional.empty();
    }

    /** The count of placed parts and the hold determine {@code next}, so a failure is noted for the hold alone. */
    private boolean builds(Search search, int next, @Nullable Shape held) {
        if (isDone()) {
            return true;
        }
        int hold = 1 << (held == null ? 0 : held.ordinal() + 1);
        failedHolds = lastSearch == search.number ? failedHolds : 0;
        lastSearch = search.number;
        if ((failedHolds & hold) != 0) {
            return false;
        }
        failedHolds |= hold;
        Shape falling = search.brickAt(next);
        Shape other = held == null ? search.brickAt(next + 1) : held;
        return plays(search, falling, false, next + 1, held)
                || (search.hasHold
                        && other != falling
                        && plays(search, other, true, next + (held == null ? 2 : 1), falling));
    }

    private boolean plays(Search search, @Nullable Shape shape, boolean holds, int next, @Nullable Shape held) {
        for (Step step : steps()) {
            if (step.placement.shape() == shape && step.after.builds(search, next, held)) {
                search.found.push(new Play(step.placement, holds));
                return true;
            }
        }
        return false;
    }

    /** A part that can be placed, and the assembly after it. */
    public record Step(Placement placement, boolean needsSpin, Assembly after) {}

    /** One placement of an order, and whether the player must press hold before it. */
    public record Play(Placement placement, boolean holds) {}

    /** The search for one queue. It fills {@code found} from the last placement to the first. */
    private record Search(long number, List<Shape> queue, boolean hasHold, Deque<Play> found) {
        @Nullable
        Shape brickAt(int index) {
            return index < queue.size() ? queue.get(index) : null;
        }
    }

    /** What the assemblies of one arrangement share. */
    private static final class Graph {
        final Arrangement arrangement;
        final MoveGenerator generator;
        final Placement[] joined;
        final int required;
        final long[] startRows;
        final Map<Integer, Assembly> byPlaced = new HashMap<>();
        long searches;

        Graph(Arrangement arrangement, MoveGenerator generator) {
            this.arrangement = arrangement;
            this.generator = generator;
            List<Part> parts = arrangement.parts();
            joined = parts.stream().map(part -> part.joined().orElseThrow()).toArray(Placement[]::new);
            required = IntStream.range(0, parts.size())
                    .map(index -> parts.get(index).isOptional() ? 0 : 1 << index)
                    .sum();
            Well start = arrangement.start();
            int top = parts.stream()
                    .flatMap(part -> part.cells().stream())
                    .mapToInt(Cell::y)
                    .max()
                    .orElse(0);
            startRows = IntStream.range(0, Math.max(start.height(), top + 1))
                    .mapToLong(start::mask)
                    .toArray();
        }

        Assembly at(int placed) {
            return byPlaced.computeIfAbsent(placed, key -> new Assembly(this, key));
        }

        /** Returns the masks of the picture's rows, with these parts in them. */
        long[] rowsWith(int placed) {
            long[] rows = startRows.clone();
            for (int left = placed; left != 0; left &= left - 1) {
                for (Cell cell : arrangement
                        .parts()
                        .get(Integer.numberOfTrailingZeros(left))
                        .cells()) {
                    rows[cell.y()] |= 1L << cell.x();
                }
            }
            return rows;
        }
    }
}
