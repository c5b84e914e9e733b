package wellplayed.tetris.bot;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.search.Footprint;

/**
 * A lookup table of the shapes that fit on three neighbouring columns. A <em>step</em> is the height difference between
 * two columns, and the index is a <em>pair</em> of steps. An entry has a flag for each shape that fits without leaving
 * a hole, and a flag for the value of the second step if that is -2 to 2.
 */
final class Surface {
    static final int S_AND_Z = bitsOf(Shape.S, Shape.Z);
    static final int SQUARE = bitsOf(Shape.O);
    static final int OTHERS = bitsOf(Shape.T, Shape.L, Shape.J);
    static final int GENTLE_STEPS = -1 << Shape.ALL.size();

    /** The pair at the left wall. A step of -2 to 2 is encoded as a digit from 1 to 5, and a steeper one as 0. */
    static final int START = 0;

    private static final int FLAT_DIGIT = 3;
    private static final int DIGIT_BITS = 3;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;
    private static final int PAIRS = 1 << (2 * DIGIT_BITS);
    private static final int STEPS = 128;

    private static final int[] DIGITS = IntStream.range(0, STEPS)
            .map(index -> index < STEPS / 2 ? index : index - STEPS)
            .map(step -> Math.abs(step) < FLAT_DIGIT ? step + FLAT_DIGIT : 0)
            .toArray();

    private static final int[] FLAGS =
            IntStream.range(0, PAIRS).map(Surface::computeFlags).toArray();

    private Surface() {}

    /** Returns the pair one column further right, given the step up to that column. */
    static int next(int pair, int step) {
        return (pair << DIGIT_BITS | DIGITS[step & (STEPS - 1)]) & (PAIRS - 1);
    }

    static int flags(int pair) {
        return FLAGS[pair];
    }

    private static int computeFlags(int pair) {
        int step = (pair & DIGIT_MASK) - FLAT_DIGIT;
        Set<List<Integer>> offered = Set.of(List.of(step), List.of((pair >>> DIGIT_BITS) - FLAT_DIGIT, step));
        int fits = bitsOf(Shape.ALL.stream()
                .filter(shape -> Footprint.distinct(shape).stream().anyMatch(brick -> offered.contains(brick.steps())))
                .toArray(Shape[]::new));
        return fits | (step == -FLAT_DIGIT ? 0 : 1 << (Shape.ALL.size() + step + FLAT_DIGIT));
    }

    private static int bitsOf(Shape... shapes) {
        return Arrays.stream(shapes).mapToInt(shape -> 1 << shape.ordinal()).sum();
    }
}
