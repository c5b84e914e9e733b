package wellplayed.tetris.records;

import java.time.LocalDate;
import java.time.ZoneOffset;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

/** The sprint that has the same bricks for everyone. The day changes at midnight UTC. */
public final class DailySprint {
    /** Keeps the days' seeds away from the small numbers that people choose. */
    private static final long FIRST_SEED = 0x5EED_0000_0000L;

    private DailySprint() {}

    public static Setup today() {
        return on(LocalDate.now(ZoneOffset.UTC));
    }

    static Setup on(LocalDate day) {
        return Setup.of(Mode.SPRINT, FIRST_SEED + day.toEpochDay());
    }
}
