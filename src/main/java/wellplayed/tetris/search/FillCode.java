package wellplayed.tetris.search;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RotationSystem;
import wellplayed.tetris.search.RotationSlice.BitShift;

/**
 * The Java statements of one {@link UnrolledFill}. Slice n has three variables: {@code freeN} and {@code reachedN}, as in
 * {@link FloodFill}, and {@code runN}, which is {@code freeN} without the floor.
 */
final class FillCode {
    private static final String STEPS = """
            // Find where the brick fits, and drop it from every position of the top row.
            %1$sif (%2$s != 0) {
                // Slide it under overhangs, rotate it where it needs no kick, and slide it again.
            %3$s    long grown = 1;
                while (grown != 0 && %2$s != 0) {
                    // Try every kick into each facing that has positions left, until that gains nothing.
                    long before, left, fits;
                    grown = 0;
            %4$s    }
            }
            if (wanted != 0) {
            %5$s}
            %6$sreturn %7$s;""";

    private static final String FACING = """
            if ((%1$s) != 0) {
                before = %2$s;
            %3$s    grown |= before ^ (%2$s);
            }
            """;

    private static final int INDENT = 4;

    private final BitLayout layout;
    private final RotationSlice[] slices;

    FillCode(Shape shape, BitLayout layout, RotationSystem system, boolean halfTurns) {
        this.layout = layout;
        slices = RotationSlice.allOf(shape, layout, system, halfTurns);
    }

    String statements() {
        return format(
                STEPS,
                each(all(), this::begin, ""),
                "(wanted | " + each(all(), this::open, " | ") + ")",
                (slide(all()) + each(all(), this::turn, "") + slide(all())).indent(INDENT),
                Stream.of(Facing.values())
                        .map(this::rotateInto)
                        .collect(Collectors.joining())
                        .indent(2 * INDENT),
                each(all(), slice -> format("free[%1$d] = free%1$d;\nreached[%1$d] = reached%1$d;\n", slice), "")
                        .indent(INDENT),
                each(all(), this::end, ""),
                each(all(), slice -> "Long.bitCount(locks" + slice + ")", " + "));
    }

    private String turn(int slice) {
        return Stream.of(slices[slice].kicks)
                .filter(kick -> kick.earlier().length == 0)
                .map(kick -> reachedBy(kick.shift()))
                .collect(Collectors.joining(" | ", format("reached%1$d |= free%1$d & (", slice), ");\n"));
    }

    private String begin(int slice) {
        long inside = slices[slice].inside;
        String blocked = slices[slice].cells().stream()
                .map(cell -> moved("filled" + cell.source(), -1, cell.distance(), cell.targetMask(), inside))
                .collect(Collectors.joining(" | "));
        return format("""
                long free%1$d = %2$s & ~(%3$s);
                long run%1$d = free%1$d & %4$s;
                long reached%1$d = (run%1$d + (run%1$d & %5$s) ^ run%1$d) & free%1$d;
                """, slice, mask(inside), blocked, mask(~layout.floor), mask(layout.top));
    }

    /** Returns the lock positions of a slice that are not reached. One counts as reached in any slice that looks alike. */
    private String open(int slice) {
        return format("free%1$d & ~(run%1$d & free%1$d >>> 1 | %2$s)", slice, reachedAlike(slice));
    }

    private String reachedAlike(int slice) {
        return each(
                all().filter(other -> slices[other].canonical == slices[slice].canonical),
                other -> "reached" + other,
                " | ");
    }

    /** Shifts the brick to the left and to the right in some slices, and lets it fall. */
    private String slide(IntStream chosen) {
        int[] numbers = chosen.toArray();
        return each(IntStream.of(numbers), this::shift, "") + each(IntStream.of(numbers), FillCode::drop, "");
    }

    private String shift(int slice) {
        return format(
                "reached%1$d |= free%1$d & (%2$s | %3$s);\n",
                slice, reachedBy(slices[slice].fromLeft), reachedBy(slices[slice].fromRight));
    }

    private static String drop(int slice) {
        return format("reached%1$d |= (run%1$d + (run%1$d & reached%1$d) ^ run%1$d) & free%1$d;\n", slice);
    }

    private String rotateInto(Facing facing) {
        String rotations = kicksInto(facing).stream().map(this::rotate).collect(Collectors.joining());
        return format(
                FACING,
                each(slicesOf(facing), FillCode::unreached, " | "),
                each(slicesOf(facing), slice -> "reached" + slice, " + "),
                (rotations + slide(slicesOf(facing))).indent(INDENT));
    }

    private static String unreached(int slice) {
        return format("(free%1$d ^ reached%1$d)", slice);
    }

    /** Returns the kicks from each slice that rotates into a facing, in order. A last kick lists all the earlier ones. */
    private Collection<List<BitShift>> kicksInto(Facing facing) {
        Map<Integer, List<BitShift>> kicksBySource = new LinkedHashMap<>();
        slicesOf(facing)
                .boxed()
                .flatMap(slice -> Stream.of(slices[slice].kicks))
                .forEach(kick -> kicksBySource.merge(
                        kick.shift().source(),
                        Stream.concat(Stream.of(kick.earlier()), Stream.of(kick.shift()))
                                .toList(),
                        (one, other) -> one.size() > other.size() ? one : other));
        return kicksBySource.values();
    }

    /** Rotates the positions of one slice, unless a rough test shows that no kick can lead anywhere new. */
    private String rotate(List<BitShift> kicks) {
        IntFunction<String> gains = target -> kicks.stream()
                .filter(kick -> kick.target() == target)
                .map(kick -> shifted("reached" + kick.source(), kick.distance()))
                .collect(Collectors.joining(" | ", unreached(target) + " & (", ")"));
        return format(
                "if ((%s) != 0) {\n    left = reached%d;\n%s}\n",
                each(kicks.stream().mapToInt(BitShift::target).distinct(), gains, " | "),
                kicks.get(0).source(),
                kicks.stream().map(this::kick).collect(Collectors.joining()).indent(INDENT));
    }

    /** Kicks the positions at which no earlier kick has fitted. */
    private String kick(BitShift kick) {
        long sources = kick.backward(-1);
        String fits = moved(
                "free" + kick.target(),
                slices[kick.target()].inside,
                -kick.distance(),
                sources,
                slices[kick.source()].inside);
        return format(
                """
                fits = left & %2$s;
                reached%1$d |= %3$s;
                left = (left ^ fits)%4$s;
                """,
                kick.target(),
                fits,
                shifted("fits", kick.distance()),
                kick.exitsAtTop() == 0 ? "" : " & " + mask(~kick.exitsAtTop()));
    }

    private String end(int slice) {
        String locks = slices[slice].canonical == slice
                ? format("(%2$s) & ~(run%1$d & free%1$d >>> 1)", slice, reachedAlike(slice))
                : "0";
        return format("long locks%1$d = %2$s;\nlocks[%1$d] = locks%1$d;\n", slice, locks);
    }

    private String reachedBy(BitShift shift) {
        return moved(
                "reached" + shift.source(),
                slices[shift.source()].inside,
                shift.distance(),
                shift.targetMask(),
                slices[shift.target()].inside);
    }

    /**
     * Returns a shifted word. A bit that leaves its column must be
     * masked out, but the mask is left out if no such bit can matter.
     *
     * @param possible the bits that the word can have
     * @param valid the bits of the result that come from a real position
     * @param needed the bits of the result that are used
     */
    private static String moved(String word, long possible, int distance, long valid, long needed) {
        long stray = (distance < 0 ? possible >>> -distance : possible << distance) & needed & ~valid;
        return shifted(word, distance) + (stray == 0 ? "" : " & " + mask(valid));
    }

    private static String shifted(String word, int distance) {
        return distance == 0 ? word : word + (distance < 0 ? " >>> " : " << ") + Math.abs(distance);
    }

    private static String mask(long bits) {
        return "0x" + Long.toHexString(bits) + "L";
    }

    private IntStream all() {
        return IntStream.range(0, slices.length);
    }

    private IntStream slicesOf(Facing facing) {
        return all().filter(slice -> slices[slice].brick.facing == facing);
    }

    private static String each(IntStream numbers, IntFunction<String> code, String between) {
        return numbers.mapToObj(code).collect(Collectors.joining(between));
    }

    @FormatMethod
    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
