package wellplayed.tetris.rules;

/** The SplitMix64 random number generator. Saved games depend on its exact output, so never change it. Internal. */
public final class SeededRandom {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;
    private static final long FIRST_MULTIPLIER = 0xBF58476D1CE4E5B9L;
    private static final long SECOND_MULTIPLIER = 0x94D049BB133111EBL;
    private static final int FIRST_SHIFT = 30;
    private static final int SECOND_SHIFT = 27;
    private static final int LAST_SHIFT = 31;

    private long state;

    private SeededRandom(long seed, long stream) {
        state = mix(mix(seed) + stream);
    }

    /** Returns the generator that chooses a game's bricks. */
    public static SeededRandom forBricks(long seed) {
        return new SeededRandom(seed, 1);
    }

    /** Returns the generator that chooses the holes in a game's garbage. */
    public static SeededRandom forGarbage(long seed) {
        return new SeededRandom(seed, 2);
    }

    /** Returns a number from 0 to {@code bound - 1}. */
    public int nextInt(int bound) {
        state += GAMMA;
        return (int) ((mix(state) >>> 1) % bound);
    }

    private static long mix(long value) {
        long mixed = (value ^ value >>> FIRST_SHIFT) * FIRST_MULTIPLIER;
        mixed = (mixed ^ mixed >>> SECOND_SHIFT) * SECOND_MULTIPLIER;
        return mixed ^ mixed >>> LAST_SHIFT;
    }
}
