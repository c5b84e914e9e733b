package wellplayed.tetris.bot;

/**
 * A {@link PackedPlacement} and its <em>gain</em>, packed into a long so that candidates sort by their gain. The gain is
 * what the placement's score adds to its parent's reward, apart from the worth of the brick in reserve. It is the
 * placement's {@link Ceiling} at first, and exact once the placement has been scored.
 */
final class Candidate {
    /** This is the highest bit of the lower half, which no placement uses. */
    private static final long EXACT = 1L << (Integer.SIZE - 1);

    private Candidate() {}

    static long atMost(int placement, int gain) {
        return (long) gain << Integer.SIZE | placement;
    }

    static long exact(int placement, int gain) {
        return atMost(placement, gain) | EXACT;
    }

    static boolean isExact(long candidate) {
        return (candidate & EXACT) != 0;
    }

    static int placement(long candidate) {
        return (int) (candidate & ~EXACT);
    }

    static int gain(long candidate) {
        return (int) (candidate >> Integer.SIZE);
    }
}
