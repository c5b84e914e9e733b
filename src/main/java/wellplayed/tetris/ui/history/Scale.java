package wellplayed.tetris.ui.history;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.rules.Gravity;
import wellplayed.text.Text;

/** The quantity that an axis measures, which determines where its ticks are and how they are labelled. */
enum Scale {
    COUNT(4),
    RATIO(0.4),
    SECONDS(4),
    /** Milliseconds since 1970. An axis covers at least ten minutes. */
    DATE(600_000);

    private static final List<Integer> DECIMAL_STEPS = List.of(1, 2, 5);
    private static final List<Integer> CLOCK_STEPS = List.of(1, 2, 5, 10, 15, 30);
    private static final List<DateSteps> DATE_STEPS = List.of(
            new DateSteps(ChronoUnit.MINUTES, CLOCK_STEPS),
            new DateSteps(ChronoUnit.HOURS, List.of(1, 2, 3, 6, 12)),
            new DateSteps(ChronoUnit.DAYS, List.of(1, 2, 4, 7, 14)),
            new DateSteps(ChronoUnit.MONTHS, List.of(1, 2, 3, 6)));

    private static final int RADIX = 10;
    private static final int SECONDS_PER_MINUTE = 60;
    private static final double FINEST_RATIO_STEP = 0.01;

    private final double leastSpan;

    Scale(double leastSpan) {
        this.leastSpan = leastSpan;
    }

    /** Returns the smallest range that an axis covers, even if all values are the same. */
    double leastSpan() {
        return leastSpan;
    }

    /** Returns ticks at round values from {@code low} to {@code high}, at least {@code leastStep} apart. */
    List<Tick> ticks(double low, double high, double leastStep) {
        return switch (this) {
            case COUNT -> multiples(low, high, roundStep(leastStep), value -> Text.number(Math.round(value)));
            case RATIO ->
                multiples(low, high, FINEST_RATIO_STEP * roundStep(leastStep / FINEST_RATIO_STEP), Text::decimal);
            case SECONDS -> multiples(low, high, clockStep(leastStep), Scale::clockLabel);
            case DATE -> dateTicks((long) low, (long) high, (long) leastStep);
        };
    }

    private static List<Tick> multiples(double low, double high, double step, DoubleFunction<String> naming) {
        List<Tick> ticks = new ArrayList<>();
        for (long i = (long) Math.ceil(Math.max(0, low) / step); i * step <= high; i++) {
            ticks.add(new Tick(i * step, naming.apply(i * step)));
        }
        return ticks;
    }

    /** Returns the smallest of 1, 2, 5, 10, 20 and so on that is at least {@code least}. */
    private static double roundStep(double least) {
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

    private static String clockLabel(double seconds) {
        return GameTime.seconds(Math.round(seconds * Gravity.STEPS_PER_SECOND));
    }

    /** Returns ticks at round times or dates in the player's time zone. All three arguments are in milliseconds. */
    private static List<Tick> dateTicks(long low, long high, long leastStep) {
        for (DateSteps steps : DATE_STEPS) {
            for (int amount : steps.amounts()) {
                if (amount * steps.unit().getDuration().toMillis() >= leastStep) {
                    return datesEvery(amount, steps.unit(), low, high);
                }
            }
        }
        double years = (double) leastStep / ChronoUnit.YEARS.getDuration().toMillis();
        return datesEvery((long) roundStep(years), ChronoUnit.YEARS, low, high);
    }

    private static List<Tick> datesEvery(long amount, ChronoUnit unit, long low, long high) {
        ZoneId zone = ZoneId.systemDefault();
        LocalDateTime first = LocalDateTime.ofInstant(Instant.ofEpochMilli(low), zone);
        LocalDateTime last = LocalDateTime.ofInstant(Instant.ofEpochMilli(high), zone);
        LocalDateTime day = first.truncatedTo(ChronoUnit.DAYS);
        LocalDateTime time = unit.compareTo(ChronoUnit.DAYS) > 0 ? day.withDayOfYear(1) : day;
        List<Tick> ticks = new ArrayList<>();
        for (; !time.isAfter(last); time = time.plus(amount, unit)) {
            if (!time.isBefore(first)) {
                Instant instant = time.atZone(zone).toInstant();
                LocalTime clock = time.toLocalTime();
                String label = clock.equals(LocalTime.MIDNIGHT) ? Text.day(instant) : clock.toString();
                ticks.add(new Tick((double) instant.toEpochMilli(), label));
            }
        }
        return ticks;
    }

    record Tick(double value, String label) {}

    private record DateSteps(ChronoUnit unit, List<Integer> amounts) {}
}
