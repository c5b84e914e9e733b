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
import wellplayed.tetris.rules.RotationSystem;

/** One word of the places of a brick in one facing, with the tables that say what leads into it. */
final class RotationSlice {
    private static final Map<List<Object>, RotationSlice[]> KNOWN = new ConcurrentHashMap<>();

    final Footprint brick;
    final Facing facing;

    /** Which of the packing's words it is. */
    final int word;

    /** The first lane that covers the same cells with the same bits. */
    final int twin;

    /** The places that lie between the walls. */
    final long inside;

    /** From the board's words: which places each of the four cells blocks. */
    private final BitShift first;

    private final BitShift second;
    private final BitShift third;
    private final BitShift fourth;

    final BitShift fromLeft;
    final BitShift fromRight;
    final Kick[] kicks;

    private final BitLayout layout;

    private RotationSlice(
            Shape shape,
            Facing facing,
            int word,
            BitLayout layout,
            RotationSystem rotationSystem,
            List<Integer> turns) {
        Footprint footprint = Footprint.of(shape, facing);
        this.brick = footprint;
        this.facing = facing;
        this.word = word;
        this.layout = layout;
        twin = index(layout, footprint.twin().facing, word);
        inside = layout.within(word, 0, Bitboard.WIDTH - brick.width + 1, 0, layout.rows);
        Iterator<BitShift> cells = brick.cells.stream()
                .map(cell -> shiftOf(Facing.NORTH, layout.wordOf(word + cell.x()), -cell.x(), -cell.y()))
                .iterator();
        first = cells.next();
        second = cells.next();
        third = cells.next();
        fourth = cells.next();
        fromLeft = shiftOf(facing, layout.wordOf(word - 1), 1, 0);
        fromRight = shiftOf(facing, layout.wordOf(word + 1), -1, 0);
        kicks = turns.stream()
                .flatMap(quarters -> kicksOf(shape, rotationSystem, quarters))
                .toArray(Kick[]::new);
    }

    /** Returns a shape's lanes, which are worked out once and shared. */
    static RotationSlice[] allOf(Shape shape, BitLayout layout, RotationSystem rotationSystem, List<Integer> turns) {
        return KNOWN.computeIfAbsent(
                List.of(shape, layout, rotationSystem, turns),
                key -> Arrays.stream(Facing.values())
                        .flatMap(facing -> IntStream.range(0, layout.words)
                                .mapToObj(
                                        word -> new RotationSlice(shape, facing, word, layout, rotationSystem, turns)))
                        .toArray(RotationSlice[]::new));
    }

    static int index(BitLayout layout, Facing facing, int word) {
        return facing.ordinal() * layout.words + word;
    }

    /** Returns the places at which the brick would cover a filled cell. A loop this short would cost more than its body. */
    long blocked(long[] filled) {
        return first.from(filled) | second.from(filled) | third.from(filled) | fourth.from(filled);
    }

    private Stream<Kick> kicksOf(Shape shape, RotationSystem rotationSystem, int quarters) {
        Facing from = facing.turned(-quarters);
        Cell before = Footprint.of(shape, from).corner;
        List<Cell> shifts = rotationSystem.kicks(shape, from, quarters).stream()
                .map(kick ->
                        new Cell(kick.x() + brick.corner.x() - before.x(), kick.y() + brick.corner.y() - before.y()))
                .toList();
        return IntStream.range(0, shifts.size()).mapToObj(kick -> {
            int source = layout.wordOf(word - shifts.get(kick).x());
            BitShift[] tries = shifts.stream()
                    .limit(kick + 1L)
                    .map(shift -> shiftOf(from, source, shift.x(), shift.y()))
                    .toArray(BitShift[]::new);
            return new Kick(tries[kick], Arrays.copyOf(tries, kick), RotationSystem.isFarKick(quarters, kick));
        });
    }

    /** Returns a move from a word of some facing into this lane's facing. */
    private BitShift shiftOf(Facing from, int source, int right, int up) {
        int target = layout.wordOf(source + right);
        long arrivals = layout.within(target, right, Bitboard.WIDTH + right, up, layout.rows + up);
        long intoTheSky =
                layout.within(source, -right, Bitboard.WIDTH - brick.width - right + 1, layout.rows - up, layout.rows);
        return new BitShift(
                index(layout, from, source),
                index(layout, facing, target),
                layout.bitOf(source + right, up) - layout.bitOf(source, 0),
                arrivals,
                intoTheSky);
    }

    /** One shift of a turn, which is taken only where all the earlier ones fail. */
    @SuppressWarnings("ArrayRecordComponent") // A table that is read in the innermost loop, and never compared.
    record Kick(BitShift shift, BitShift[] earlier, boolean far) {}
}
