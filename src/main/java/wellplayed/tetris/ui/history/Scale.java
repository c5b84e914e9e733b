package wellplayed.tetris.ui.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.rules.Gravity;
import wellplayed.text.Text;

/** What an axis measures, and so where its marks stand and what they say. */
enum Scale {
    COUNT(4),
    RATIO(0.4),
    SECONDS(4),
    /** Milliseconds since 1970. An axis covers at least ten minutes. */
    DATE(600_000);

    private static final List<Integer> DECIMAL_STEPS = List.of(1, 2, 5);
    private static final List<Integer> CLOCK_STEPS = List.of(1, 2, 5, 10, 15, 30);

    private static final int RADIX = 10;
    private static final int SECONDS_PER_MINUTE = 60;
    private static final double FINEST_RATIO_STEP = 0.01;

    private final double leastSpan;

    Scale(double leastSpan) {
        this.leastSpan = leastSpan;
    }

    /** Returns how much an axis covers even if all values are the same. */
    double leastSpan() {
        return leastSpan;
    }

    /** Returns the round values within a range, which lie at least a step apart. */
    List<Tick> ticks(double low, double high, double leastStep) {
        return switch (this) {
            case COUNT -> multiples(low, high, roundStep(leastStep), value -> Text.number(Math.round(value)));
            case RATIO ->
                multiples(low, high, FINEST_RATIO_STEP * roundStep(leastStep / FINEST_RATIO_STEP), Text::decimal);
            case SECONDS ->
                multiples(
                        low,
                        high,
                        clockStep(leastStep),
                        value -> GameTime.seconds(Math.round(value * Gravity.STEPS_PER_SECOND)));
            case DATE -> DateTicks.within((long) low, (long) high, (long) leastStep);
        };
    }

    private static List<Tick> multiples(double low, double high, double step, DoubleFunction<String> naming) {
        List<Tick> ticks = new ArrayList<>();
        for (long i = (long) Math.ceil(Math.max(0, low) / step); i * step <= high; i++) {
            ticks.add(new Tick(i * step, naming.apply(i * step)));
        }
        return ticks;
    }

    /** Returns the first of 1, 2, 5, 10, 20 and so on that is large enough. */
    static double roundStep(double least) {
        double power = Math.pow(RADIX, Math.floor(Math.log10(Math.max(1, least))));
        return DECIMAL_STEPS.stream()
                .mapToDouble(step -> step * power)
                .filter(step -> step >= least)
                .min()
                .orElse(RADIX * power);
    }

    private static double clockStep(double least) {
        for (int step : CLOCK_STEPS) {
            if (step >= least) {
                return step;
            }
        }
        return SECONDS_PER_MINUTE * roundStep(least / SECONDS_PER_MINUTE);
    }

    record Tick(double value, String label) {}
}
