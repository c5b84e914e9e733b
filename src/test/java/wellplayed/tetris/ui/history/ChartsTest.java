package wellplayed.tetris.ui.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.records.Progress.Point;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.history.Chart.DataPoint;
import wellplayed.tetris.ui.history.Chart.Series;

class ChartsTest {
    private static Point game(long millis, boolean ranked, long merit, double pace) {
        Instant played = Instant.ofEpochMilli(millis);
        return new Point(played, played, 1, ranked, merit, merit, pace, 3);
    }

    private static ProgressCharts charts(Mode mode, Point... points) {
        return new ProgressCharts(new Progress(mode, List.of(points), List.of()));
    }

    private static List<String> labels(Scale scale, double low, double high, double step) {
        return scale.ticks(low, high, step).stream().map(Scale.Tick::label).toList();
    }

    private static long millis(String time) {
        return LocalDateTime.parse(time)
                .atZone(ZoneId.systemDefault())
                .toInstant()
                .toEpochMilli();
    }

    @Test
    void onlyRankedGamesSetTheBestAndARacesBestFalls() {
        Series best = charts(
                        Mode.SPRINT,
                        game(1, true, -3600, 1),
                        game(2, false, -600, 1),
                        game(3, true, -3000, 1),
                        game(4, true, -4200, 1))
                .result()
                .series()
                .get(0);
        assertThat(best.name()).isEqualTo("Best 0:50.00");
        assertThat(best.dataPoints()).containsExactly(new DataPoint(1, 60), new DataPoint(3, 50), new DataPoint(4, 50));
        assertThat(best.stepped()).startsWith(new DataPoint(1, 60), new DataPoint(3, 60), new DataPoint(3, 50));
    }

    @Test
    void withoutARankedGameThereIsNoBest() {
        assertThat(charts(Mode.ULTRA, game(1, false, 500, 1)).result().series())
                .extracting(Series::name)
                .containsExactly("Not ranked");
    }

    @Test
    void theTrendPassesOverGamesThatHaveNoPace() {
        Chart pace = charts(Mode.ULTRA, game(1, true, 5, 1), game(2, true, 5, Double.NaN), game(3, true, 5, 2))
                .pace();
        assertThat(pace.series().get(1).name()).isEqualTo("Lately 1.50");
        assertThat(pace.series().get(1).dataPoints()).containsExactly(new DataPoint(1, 1), new DataPoint(3, 1.5));
    }

    @Test
    void marksAreRoundValuesOfTheirScale() {
        assertThat(labels(Scale.COUNT, -90, 4100, 1300)).containsExactly("0", "2,000", "4,000");
        assertThat(labels(Scale.COUNT, 0, 2, 0.1)).containsExactly("0", "1", "2");
        assertThat(labels(Scale.RATIO, 1.1, 1.7, 0.15)).containsExactly("1.20", "1.40", "1.60");
        assertThat(labels(Scale.SECONDS, 40, 80, 12)).containsExactly("0:45", "1:00", "1:15");
    }

    @Test
    void datesAreMarkedByTheClockOrTheCalendar() {
        long start = millis("2025-01-14T22:10");
        assertThat(labels(
                        Scale.DATE,
                        start,
                        millis("2025-01-15T01:30"),
                        Duration.ofMinutes(50).toMillis()))
                .containsExactly("23:00", "2025-01-15", "01:00");
        assertThat(labels(
                        Scale.DATE,
                        start,
                        millis("2025-08-01T00:00"),
                        Duration.ofDays(80).toMillis()))
                .containsExactly("2025-04-01", "2025-07-01");
        assertThat(labels(
                        Scale.DATE,
                        start,
                        millis("2030-08-01T00:00"),
                        Duration.ofDays(500).toMillis()))
                .containsExactly("2027-01-01", "2029-01-01");
    }
}
