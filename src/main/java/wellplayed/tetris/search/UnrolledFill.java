package wellplayed.tetris.search;

import java.util.List;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RotationSystem;

/**
 * A {@link FloodFill} from above for one shape, one table of kicks and one layout, written out without loops over tables.
 * Its masks and shifts are constants and its words are local variables, which makes it about three times as fast.
 *
 * <p>{@link FillWriter} writes the subclasses during the build, from the same {@link RotationSlice}s that the fill reads.
 * They are in {@code target/generated-fills}.
 */
abstract class UnrolledFill {
    /** The layouts of a low stack, which is the usual one. A fill for more words would be too long for Java to compile. */
    static final List<BitLayout> LAYOUTS = List.of(BitLayout.FLAT, BitLayout.LOW);

    /** The generated class, which is a function from the {@linkplain #nameOf name} of a fill to that fill. */
    static final String CATALOGUE = "UnrolledFills";

    /**
     * Fills the three arrays, which have a word for each slice, and returns the number of lock positions.
     *
     * @param filled1 the second word of the board, if the layout has two
     * @param wanted 0 if only {@code locks} is needed, which is often certain before every position has been reached
     */
    abstract int run(long filled0, long filled1, long wanted, long[] free, long[] reached, long[] locks);

    static String nameOf(Shape shape, BitLayout layout, RotationSystem system, boolean halfTurns) {
        return system + " " + shape + " " + layout + (halfTurns ? " with half turns" : "");
    }

    static UnrolledFill named(String name) {
        try {
            Class<?> catalogue = Class.forName(UnrolledFill.class.getPackageName() + "." + CATALOGUE);
            return (UnrolledFill)
                    catalogue.getDeclaredMethod("named", String.class).invoke(null, name);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The build has not generated the fill " + name, e);
        }
    }
}
