package wellplayed.tetris.ui.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import wellplayed.tetris.records.Accuracy;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.records.Progress.Kind;
import wellplayed.tetris.records.Progress.Point;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.history.Chart.DataPoint;
import wellplayed.tetris.ui.history.Chart.Series;

class ChartsTest {
    private static Point game(long millis, boolean ranked, long merit, double pace) {
        Instant played = Instant.ofEpochMilli(millis);
        return new Point(played, played, 1, ranked ? Kind.RANKED : Kind.UNRANKED, merit, merit, pace, 3, 0);
    }

    private static ProgressCharts charts(Mode mode, Point... points) {
        return new ProgressCharts(new Progress(mode, List.of(points), List.of(), List.of()));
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
    }

    @Test
    void eachMethodOfAccuracyHasAChartOfItsOwn() {
        List<Accuracy> today = List.of(new Accuracy(Instant.ofEpochMilli(2), 80, 50));
        List<Accuracy> old = List.of(new Accuracy(Instant.ofEpochMilli(1), 40, 50));
        ProgressCharts charts = new ProgressCharts(new Progress(Mode.CLASSIC, List.of(), today, old));
        assertThat(charts.accuracy().series()).flatMap(Series::dataPoints).containsOnly(new DataPoint(2, 80));
        assertThat(charts.oldAccuracy().series()).flatMap(Series::dataPoints).containsOnly(new DataPoint(1, 40));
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
    void aLongHistoryHasFewerDotsButKeepsItsBestGameAndItsMeans() {
        Point[] spans = IntStream.range(0, 399)
                .mapToObj(Instant::ofEpochMilli)
                .map(time -> time.toEpochMilli() % 2 == 0
                        ? new Point(time, time, 30, Kind.RANKED, 100, time.toEpochMilli() == 50 ? 9000 : 200, 1, 3, 0)
                        : new Point(time, time, 10, Kind.UNRANKED, 100, 99_999, 3, 3, 0))
                .toArray(Point[]::new);
        ProgressCharts charts = charts(Mode.ULTRA, spans);
        assertThat(charts.result().series().get(0).dataPoints()).contains(new DataPoint(50, 9000));
        assertThat(charts.result().series().get(0).name()).isEqualTo("Best 9,000");
        assertThat(charts.pace().series().get(0).dataPoints())
                .hasSize(100)
                .startsWith(new DataPoint(3, 1.5))
                .endsWith(new DataPoint(398, 90.0 / 70));
        assertThat(charts.pace().series().get(1).dataPoints()).endsWith(new DataPoint(398, 330.0 / 230));
    }

    @Test
    void everyGameOfAShortHistoryHasItsOwnDot() {
        Point[] games =
                IntStream.range(0, 400).mapToObj(i -> game(i, true, 5, 1)).toArray(Point[]::new);
        assertThat(charts(Mode.ULTRA, games).pace().series().get(0).dataPoints())
                .hasSize(400);
    }
}
