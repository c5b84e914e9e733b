package wellplayed.tetris.search;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Turning;

/** One word of the places of a brick in one facing, with the tables that say what leads into it. */
final class Lane {
    private static final Map<List<Object>, Lane[]> KNOWN = new ConcurrentHashMap<>();

    final Footprint brick;
    final Facing facing;

    /** Which of the packing's words it is. */
    final int word;

    /** The first lane that covers the same cells with the same bits. */
    final int twin;

    /** The places that lie between the walls. */
    final long inside;

    /** From the board's words: which places each of the four cells blocks. */
    private final Link first;

    private final Link second;
    private final Link third;
    private final Link fourth;

    final Link fromLeft;
    final Link fromRight;
    final Kick[] kicks;

    private final Packing packing;

    private Lane(Shape shape, Facing facing, int word, Packing packing, Turning turning, List<Integer> turns) {
        Footprint footprint = Footprint.of(shape, facing);
        this.brick = footprint;
        this.facing = facing;
        this.word = word;
        this.packing = packing;
        twin = index(packing, footprint.twin().facing, word);
        inside = packing.within(word, 0, Board.WIDTH - brick.width + 1, 0, packing.rows);
        Iterator<Link> cells = brick.cells.stream()
                .map(cell -> link(Facing.NORTH, packing.wordOf(word + cell.x()), -cell.x(), -cell.y()))
                .iterator();
        first = cells.next();
        second = cells.next();
        third = cells.next();
        fourth = cells.next();
        fromLeft = link(facing, packing.wordOf(word - 1), 1, 0);
        fromRight = link(facing, packing.wordOf(word + 1), -1, 0);
        kicks = turns.stream()
                .flatMap(quarters -> kicksOf(shape, turning, quarters))
                .toArray(Kick[]::new);
    }

    /** Returns a shape's lanes, which are worked out once and shared. */
    static Lane[] allOf(Shape shape, Packing packing, Turning turning, List<Integer> turns) {
        return KNOWN.computeIfAbsent(
                List.of(shape, packing, turning, turns),
                key -> Arrays.stream(Facing.values())
                        .flatMap(facing -> IntStream.range(0, packing.words)
                                .mapToObj(word -> new Lane(shape, facing, word, packing, turning, turns)))
                        .toArray(Lane[]::new));
    }

    static int index(Packing packing, Facing facing, int word) {
        return facing.ordinal() * packing.words + word;
    }

    /** Returns the places at which the brick would cover a filled cell. A loop this short would cost more than its body. */
    long blocked(long[] filled) {
        return first.from(filled) | second.from(filled) | third.from(filled) | fourth.from(filled);
    }

    private Stream<Kick> kicksOf(Shape shape, Turning turning, int quarters) {
        Facing from = facing.turned(-quarters);
        Cell before = Footprint.of(shape, from).corner;
        List<Cell> shifts = turning.kicks(shape, from, quarters).stream()
                .map(kick ->
                        new Cell(kick.x() + brick.corner.x() - before.x(), kick.y() + brick.corner.y() - before.y()))
                .toList();
        return IntStream.range(0, shifts.size()).mapToObj(kick -> {
            int source = packing.wordOf(word - shifts.get(kick).x());
            Link[] tries = shifts.stream()
                    .limit(kick + 1L)
                    .map(shift -> link(from, source, shift.x(), shift.y()))
                    .toArray(Link[]::new);
            return new Kick(tries[kick], Arrays.copyOf(tries, kick), Turning.isFarKick(quarters, kick));
        });
    }

    /** Returns a move from a word of some facing into this lane's facing. */
    private Link link(Facing from, int source, int right, int up) {
        int target = packing.wordOf(source + right);
        long arrivals = packing.within(target, right, Board.WIDTH + right, up, packing.rows + up);
        long intoTheSky =
                packing.within(source, -right, Board.WIDTH - brick.width - right + 1, packing.rows - up, packing.rows);
        return new Link(
                index(packing, from, source),
                index(packing, facing, target),
                packing.bitOf(source + right, up) - packing.bitOf(source, 0),
                arrivals,
                intoTheSky);
    }

    /** One shift of a turn, which is taken only where all the earlier ones fail. */
    @SuppressWarnings("ArrayRecordComponent") // A table that is read in the innermost loop, and never compared.
    record Kick(Link link, Link[] earlier, boolean far) {}
}
