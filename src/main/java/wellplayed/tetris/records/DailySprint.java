package wellplayed.tetris.records;

import java.time.LocalDate;
import java.time.ZoneOffset;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

/** The daily sprint, which has the same seed for everyone. The day changes at midnight UTC. */
public final class DailySprint {
    /** A large offset, so that daily seeds differ from the small seeds that players type. */
    private static final long FIRST_SEED = 0x5EED_0000_0000L;

    /** The number of days that have a seed, which is enough for more than two centuries. */
    private static final long DAYS = 100_000;

    private DailySprint() {}

    /** Tells whether a game with this mode and seed is the daily sprint of any day. */
    public static boolean isDaily(Mode mode, long seed) {
        return mode == Mode.SPRINT && seed >= FIRST_SEED && seed < FIRST_SEED + DAYS;
    }

    public static Setup today() {
        return on(LocalDate.now(ZoneOffset.UTC));
    }

    static Setup on(LocalDate day) {
        return Setup.of(Mode.SPRINT, FIRST_SEED + day.toEpochDay());
    }
}
