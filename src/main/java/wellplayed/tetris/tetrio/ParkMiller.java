package wellplayed.tetris.tetrio;

/** TETR.IO's random generator, which is the "minimal standard" of Park and Miller. */
final class ParkMiller {
    private static final long MODULUS = 2_147_483_647;
    private static final long MULTIPLIER = 16_807;

    private long state;

    ParkMiller(long seed) {
        long rest = seed % MODULUS;
        state = rest > 0 ? rest : Math.max(1, rest + MODULUS - 1);
    }

    /** Returns a number from 0 to just below 1. */
    double draw() {
        state = state * MULTIPLIER % MODULUS;
        return (state - 1.0) / (MODULUS - 1);
    }

    /** Returns a whole number from 0 to just below the bound. */
    int below(int bound) {
        return (int) (draw() * bound);
    }
}
