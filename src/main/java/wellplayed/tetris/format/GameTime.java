package wellplayed.tetris.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import wellplayed.tetris.rules.Gravity;

/** Formats a game's duration, which is counted in steps of 1/60 s. */
public final class GameTime {
    private static final int SECONDS_PER_MINUTE = 60;
    private static final int CENTISECONDS_PER_SECOND = 100;
    private static final int DECIMALS = 3;

    private GameTime() {}

    /** Returns minutes and seconds, such as {@code 12:05}. */
    public static String seconds(long steps) {
        long seconds = steps / Gravity.STEPS_PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d", seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
    }

    /** Returns minutes, seconds and hundredths, such as {@code 1:02.35}. */
    public static String exact(long steps) {
        long hundredths = steps % Gravity.STEPS_PER_SECOND * CENTISECONDS_PER_SECOND / Gravity.STEPS_PER_SECOND;
        return seconds(steps) + String.format(Locale.ROOT, ".%02d", hundredths);
    }

    /** Returns seconds with three decimals. */
    public static BigDecimal inSeconds(long steps) {
        return BigDecimal.valueOf(steps)
                .divide(BigDecimal.valueOf(Gravity.STEPS_PER_SECOND), DECIMALS, RoundingMode.HALF_UP);
    }
}
