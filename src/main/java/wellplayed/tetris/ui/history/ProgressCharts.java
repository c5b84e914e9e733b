package wellplayed.tetris.ui.history;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.records.Progress.Point;
import wellplayed.tetris.ui.history.Chart.DataPoint;
import wellplayed.tetris.ui.history.Chart.Look;
import wellplayed.tetris.ui.history.Chart.Series;
import wellplayed.text.Text;

/** The charts of a mode's progress, which has at least one game. */
record ProgressCharts(Progress progress) {
    /** A trend is the mean of the games of so many points. */
    private static final int TREND_POINTS = 10;

    /** Says which games the charts are of. */
    String caption() {
        List<Point> points = progress.points();
        Instant earliest =
                points.stream().map(Point::first).min(Comparator.naturalOrder()).orElseThrow();
        String first = Text.day(earliest);
        String last = Text.day(points.get(points.size() - 1).last());
        if (progress.games() == 1) {
            return Text.get("progress.one", first);
        }
        String games =
                Text.get(first.equals(last) ? "progress.oneDay" : "progress.many", progress.games(), first, last);
        return progress.isThinned() ? Text.get("progress.thinned", games) : games;
    }

    Chart result() {
        boolean race = progress.mode().isRace();
        return new Chart(
                Text.get(race ? "figure.time" : "figure.score"),
                Scale.DATE,
                race ? Scale.SECONDS : Scale.COUNT,
                List.of(
                        best(),
                        new Series(Text.get("note.unranked"), Look.FAINT_DOTS, results(false)),
                        new Series(Text.get("progress.ranked"), Look.DOTS, results(true))));
    }

    Chart pace() {
        return withTrend("figure.pace", Point::pace);
    }

    Chart keys() {
        return withTrend("figure.keys", Point::keys);
    }

    Chart accuracy() {
        List<DataPoint> dots = progress.reviews().stream()
                .map(review -> new DataPoint((double) review.played().toEpochMilli(), review.value()))
                .toList();
        List<DataPoint> trend = IntStream.range(0, dots.size())
                .mapToObj(i -> new DataPoint(
                        dots.get(i).x(),
                        dots.subList(Math.max(0, i + 1 - TREND_POINTS), i + 1).stream()
                                .mapToDouble(DataPoint::y)
                                .average()
                                .orElseThrow()))
                .toList();
        String lately = trend.isEmpty()
                ? ""
                : Text.get(
                        "progress.trend", Math.round(trend.get(trend.size() - 1).y()));
        return new Chart(
                Text.get("review.accuracy"),
                Scale.DATE,
                Scale.COUNT,
                List.of(new Series("", Look.FAINT_DOTS, dots), new Series(lately, Look.LINE, trend)));
    }

    private List<DataPoint> results(boolean ranked) {
        return progress.points().stream()
                .filter(point -> point.ranked() == ranked)
                .map(point -> dataPoint(point, progress.resultOf(point.merit())))
                .toList();
    }

    /** The line has a spot for each new best, and runs on to the last game. */
    private Series best() {
        List<Point> points = progress.points();
        List<DataPoint> dataPoints = new ArrayList<>();
        long best = Long.MIN_VALUE;
        for (Point point : points) {
            if (point.ranked() && point.best() > best) {
                best = point.best();
                dataPoints.add(dataPoint(point, progress.resultOf((double) best)));
            }
        }
        if (dataPoints.isEmpty()) {
            return new Series("", Look.STEPS, dataPoints);
        }
        dataPoints.add(dataPoint(points.get(points.size() - 1), progress.resultOf((double) best)));
        String value = progress.mode().isRace() ? GameTime.exact(-best) : Text.number(best);
        return new Series(Text.get("progress.best", value), Look.STEPS, dataPoints);
    }

    private Chart withTrend(String titleKey, ToDoubleFunction<Point> value) {
        List<Point> points = progress.points().stream()
                .filter(point -> !Double.isNaN(value.applyAsDouble(point)))
                .toList();
        List<DataPoint> dots = new ArrayList<>();
        List<DataPoint> trend = new ArrayList<>();
        double lately = 0;
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            lately = mean(points.subList(Math.max(0, i + 1 - TREND_POINTS), i + 1), value);
            dots.add(dataPoint(point, value.applyAsDouble(point)));
            trend.add(dataPoint(point, lately));
        }
        return new Chart(
                Text.get(titleKey),
                Scale.DATE,
                Scale.RATIO,
                List.of(
                        new Series("", Look.FAINT_DOTS, dots),
                        new Series(Text.get("progress.trend", Text.decimal(lately)), Look.LINE, trend)));
    }

    private static double mean(List<Point> points, ToDoubleFunction<Point> value) {
        double sum = 0;
        double games = 0;
        for (Point point : points) {
            sum += value.applyAsDouble(point) * point.games();
            games += point.games();
        }
        return sum / games;
    }

    private static DataPoint dataPoint(Point point, double value) {
        return new DataPoint((double) point.last().toEpochMilli(), value);
    }
}
