package wellplayed.tetris.ui.history;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import wellplayed.tetris.ui.history.Scale.Tick;
import wellplayed.text.Text;

/** The marks of an axis of dates: round times of day, days, months or years, in the player's time zone. */
final class DateTicks {
    private static final List<Steps> STEPS = List.of(
            new Steps(ChronoUnit.MINUTES, List.of(1, 2, 5, 10, 15, 30)),
            new Steps(ChronoUnit.HOURS, List.of(1, 2, 3, 6, 12)),
            new Steps(ChronoUnit.DAYS, List.of(1, 2, 4, 7, 14)),
            new Steps(ChronoUnit.MONTHS, List.of(1, 2, 3, 6)));

    private DateTicks() {}

    /** Returns marks that lie about a step apart, or further. All three are in milliseconds. */
    static List<Tick> within(long low, long high, long leastStep) {
        for (Steps steps : STEPS) {
            for (int amount : steps.amounts()) {
                if (amount * steps.unit().getDuration().toMillis() >= leastStep) {
                    return every(amount, steps.unit(), low, high);
                }
            }
        }
        double years = (double) leastStep / ChronoUnit.YEARS.getDuration().toMillis();
        return every((long) Scale.roundStep(years), ChronoUnit.YEARS, low, high);
    }

    private static List<Tick> every(long amount, ChronoUnit unit, long low, long high) {
        ZoneId zone = ZoneId.systemDefault();
        LocalDate day = LocalDate.ofInstant(Instant.ofEpochMilli(low), zone);
        LocalDateTime time = (unit.compareTo(ChronoUnit.DAYS) > 0 ? day.withDayOfYear(1) : day).atStartOfDay();
        LocalDateTime first = LocalDateTime.ofInstant(Instant.ofEpochMilli(low), zone);
        LocalDateTime last = LocalDateTime.ofInstant(Instant.ofEpochMilli(high), zone);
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

    private record Steps(ChronoUnit unit, List<Integer> amounts) {}
}
