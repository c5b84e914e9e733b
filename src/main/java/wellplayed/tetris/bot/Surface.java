package wellplayed.tetris.bot;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.search.Footprint;

/**
 * What three neighbouring columns offer, by the <em>pair</em> of steps between them. Its <em>marks</em> are a bit for each
 * shape that can lie there without leaving a hole, and one for the last step if that is gentle.
 */
final class Surface {
    static final int SKEW = bitsOf(Shape.S, Shape.Z);
    static final int SQUARE = bitsOf(Shape.O);
    static final int OTHERS = bitsOf(Shape.T, Shape.L, Shape.J);
    static final int GENTLE_STEPS = -1 << Shape.ALL.size();

    /** The pair at the wall. A step of -2 to 2 is a digit from 1 to 5, and any steeper one is 0. */
    static final int START = 0;

    private static final int LEVEL = 3;
    private static final int DIGIT_BITS = 3;
    private static final int DIGIT = (1 << DIGIT_BITS) - 1;
    private static final int PAIRS = 1 << (2 * DIGIT_BITS);
    private static final int STEPS = 128;

    private static final int[] DIGITS = IntStream.range(0, STEPS)
            .map(index -> index < STEPS / 2 ? index : index - STEPS)
            .map(step -> Math.abs(step) < LEVEL ? step + LEVEL : 0)
            .toArray();

    private static final int[] MARKS =
            IntStream.range(0, PAIRS).map(Surface::findMarks).toArray();

    private Surface() {}

    /** Returns the pair one column further right. */
    static int next(int pair, int step) {
        return (pair << DIGIT_BITS | DIGITS[step & (STEPS - 1)]) & (PAIRS - 1);
    }

    static int marks(int pair) {
        return MARKS[pair];
    }

    private static int findMarks(int pair) {
        int step = (pair & DIGIT) - LEVEL;
        Set<List<Integer>> offered = Set.of(List.of(step), List.of((pair >>> DIGIT_BITS) - LEVEL, step));
        int fits = bitsOf(Shape.ALL.stream()
                .filter(shape -> Footprint.distinct(shape).stream().anyMatch(brick -> offered.contains(brick.steps())))
                .toArray(Shape[]::new));
        return fits | (step == -LEVEL ? 0 : 1 << (Shape.ALL.size() + step + LEVEL));
    }

    private static int bitsOf(Shape... shapes) {
        return Arrays.stream(shapes).mapToInt(shape -> 1 << shape.ordinal()).sum();
    }
}
