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

/**
 * The precomputed masks and shifts for one word of a bitboard of the positions of a brick in one rotation.
 *
 * <p>In such a bitboard, bit (x, y) stands for the whole brick with its {@linkplain Footprint corner} at (x, y). The
 * brick is blocked wherever one of its cells would be filled, so shifting the board by the offset of each cell and
 * ORing the four results tests every position at once. For an O in a well four columns wide:
 *
 * <pre>
 *          filled     O fits
 * row 2    0 0 0 0    1 1 1 0
 * row 1    0 0 1 0    1 0 0 0
 * row 0    1 0 1 0    0 0 0 0
 * </pre>
 *
 * <p>A {@link BitLayout} splits that bitboard into words. A <em>slice</em> is one of those words for one rotation, so a
 * shape has {@code 4 * layout.words} slices, numbered by rotation and then by word.
 */
final class RotationSlice {
    private static final Map<List<Object>, RotationSlice[]> CACHE = new ConcurrentHashMap<>();

    final Footprint brick;

    /** The index of this slice's word in the layout. */
    final int word;

    /** The first slice whose bits stand for the same cells. Several rotations of I, O, S and Z look alike. */
    final int canonical;

    /** The positions at which the brick is between the walls. */
    final long inside;

    /** For each of the brick's four cells, the shift from the board's filled cells to the positions they block. */
    private final BitShift first;

    private final BitShift second;
    private final BitShift third;
    private final BitShift fourth;

    final BitShift fromLeft;
    final BitShift fromRight;
    final Kick[] kicks;

    private final BitLayout layout;

    private RotationSlice(Footprint brick, int word, BitLayout layout, RotationSystem system, List<Integer> turns) {
        this.brick = brick;
        this.word = word;
        this.layout = layout;
        canonical = index(brick.canonical().facing, word);
        inside = layout.within(word, 0, Bitboard.WIDTH - brick.width + 1, 0, layout.rows);
        Iterator<BitShift> cells = brick.cells.stream()
                .map(cell -> shiftOf(Facing.NORTH, layout.wordOf(word + cell.x()), -cell.x(), -cell.y()))
                .iterator();
        first = cells.next();
        second = cells.next();
        third = cells.next();
        fourth = cells.next();
        fromLeft = shiftOf(brick.facing, layout.wordOf(word - 1), 1, 0);
        fromRight = shiftOf(brick.facing, layout.wordOf(word + 1), -1, 0);
        kicks = turns.stream().flatMap(quarters -> kicksOf(system, quarters)).toArray(Kick[]::new);
    }

    /** Returns a shape's slices, which are computed once and shared. */
    static RotationSlice[] allOf(Shape shape, BitLayout layout, RotationSystem system, boolean halfTurns) {
        List<Integer> turns = halfTurns ? List.of(1, -1, 2) : List.of(1, -1);
        return CACHE.computeIfAbsent(
                List.of(shape, layout, system, turns),
                key -> Arrays.stream(Facing.values())
                        .map(facing -> Footprint.of(shape, facing))
                        .flatMap(brick -> IntStream.range(0, layout.words)
                                .mapToObj(word -> new RotationSlice(brick, word, layout, system, turns)))
                        .toArray(RotationSlice[]::new));
    }

    private int index(Facing facing, int word) {
        return facing.ordinal() * layout.words + word;
    }

    /** Returns the shift for each of the brick's cells. */
    List<BitShift> cells() {
        return List.of(first, second, third, fourth);
    }

    /** Returns the positions at which the brick overlaps a filled cell. It is unrolled because a loop is slower. */
    long blocked(long[] filled) {
        return first.from(filled) | second.from(filled) | third.from(filled) | fourth.from(filled);
    }

    private Stream<Kick> kicksOf(RotationSystem system, int quarters) {
        Facing from = brick.facing.turned(-quarters);
        Cell before = Footprint.of(brick.shape, from).corner;
        Cell after = brick.corner;
        List<Cell> shifts = system.kicks(brick.shape, from, quarters).stream()
                .map(kick -> new Cell(kick.x() + after.x() - before.x(), kick.y() + after.y() - before.y()))
                .toList();
        return IntStream.range(0, shifts.size()).mapToObj(kick -> {
            int source = layout.wordOf(word - shifts.get(kick).x());
            BitShift[] tests = shifts.stream()
                    .limit(kick + 1L)
                    .map(shift -> shiftOf(from, source, shift.x(), shift.y()))
                    .toArray(BitShift[]::new);
            return new Kick(
                    tests[kick], Arrays.copyOf(tests, kick), system.isFarKick(brick.shape, from, quarters, kick));
        });
    }

    /** Returns the move by an offset from one word of the rotation {@code from} into this slice's rotation. */
    private BitShift shiftOf(Facing from, int source, int right, int up) {
        int target = layout.wordOf(source + right);
        int distance = layout.bitOf(source + right, up) - layout.bitOf(source, 0);
        long targetMask = layout.within(target, right, Bitboard.WIDTH + right, up, layout.rows + up);
        int rightBound = Bitboard.WIDTH - brick.width - right + 1;
        long exitsAtTop = layout.within(source, -right, rightBound, layout.rows - up, layout.rows);
        return new BitShift(index(from, source), index(brick.facing, target), distance, targetMask, exitsAtTop);
    }

    /** One kick test of a rotation into this slice. It applies only where all the {@code earlier} tests fail. */
    @SuppressWarnings("ArrayRecordComponent") // A table that is read in the innermost loop, and never compared.
    record Kick(BitShift shift, BitShift[] earlier, boolean far) {}

    /**
     * A move by a fixed offset, applied to all positions of the slice {@code source} at once.
     *
     * @param distance how far left the bits are rotated
     * @param targetMask the target bits that come from a real position, and not from bits that wrapped around
     * @param exitsAtTop the source bits that the move takes above the layout's rows, where the brick always fits
     */
    record BitShift(int source, int target, int distance, long targetMask, long exitsAtTop) {
        /** Maps positions of the source slice to the target slice. */
        long forward(long positions) {
            return Long.rotateLeft(positions, distance) & targetMask;
        }

        /** Picks the source slice from an array of all slices, and maps it to the target slice. */
        long from(long[] words) {
            return forward(words[source]);
        }

        /** Maps positions of the target slice back to the source slice. */
        long backward(long positions) {
            return Long.rotateRight(positions & targetMask, distance);
        }
    }
}
