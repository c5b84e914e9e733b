package wellplayed.tetris.ui.history;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.records.Progress.Point;
import wellplayed.tetris.ui.history.Chart.DataPoint;
import wellplayed.tetris.ui.history.Chart.Series;
import wellplayed.tetris.ui.history.Chart.Style;
import wellplayed.text.Text;

/** Builds the charts of the player's progress in one mode. {@code progress} must have at least one game. */
record ProgressCharts(Progress progress) {
    /** The number of points in the moving average that a trend line shows. */
    private static final int TREND_POINTS = 10;

    /** Returns a sentence that says how many games the charts cover, and their dates. */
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
        Series unranked = new Series(Text.get("note.unranked"), Style.FAINT_DOTS, results(false));
        Series ranked = new Series(Text.get("progress.ranked"), Style.DOTS, results(true));
        String titleKey = race ? "figure.time" : "figure.score";
        return Chart.of(titleKey, Scale.DATE, race ? Scale.SECONDS : Scale.COUNT, List.of(best(), unranked, ranked));
    }

    Chart pace() {
        return withTrend("figure.pace", Point::pace);
    }

    Chart keys() {
        return withTrend("figure.keys", Point::keys);
    }

    Chart accuracy() {
        Stream<Sample> samples =
                progress.reviews().stream().map(review -> new Sample(review.played(), review.value(), 1));
        return withTrend("progress.accuracy", Scale.COUNT, samples.toList(), mean -> String.valueOf(Math.round(mean)));
    }

    private List<DataPoint> results(boolean ranked) {
        return progress.points().stream()
                .filter(point -> point.ranked() == ranked)
                .map(point -> dataPoint(point, progress.resultOf(point.merit())))
                .toList();
    }

    /** Returns the line of the personal best. It has a point for each new best, and extends to the last game. */
    private Series best() {
        List<Point> points = progress.points();
        List<DataPoint> steps = new ArrayList<>();
        long best = Long.MIN_VALUE;
        for (Point point : points) {
            if (point.ranked() && point.best() > best) {
                best = point.best();
                steps.add(dataPoint(point, progress.resultOf((double) best)));
            }
        }
        if (steps.isEmpty()) {
            return new Series("", Style.STEPS, steps);
        }
        steps.add(dataPoint(points.get(points.size() - 1), progress.resultOf((double) best)));
        String value = progress.mode().isRace() ? GameTime.exact(-best) : Text.number(best);
        return new Series(Text.get("progress.best", value), Style.STEPS, steps);
    }

    private Chart withTrend(String titleKey, ToDoubleFunction<Point> value) {
        List<Sample> samples = progress.points().stream()
                .map(point -> new Sample(point.last(), value.applyAsDouble(point), point.games()))
                .filter(sample -> !Double.isNaN(sample.value()))
                .toList();
        return withTrend(titleKey, Scale.RATIO, samples, Text::decimal);
    }

    /** Returns a chart of the samples and their moving average, in which each sample counts once for each game. */
    private static Chart withTrend(String key, Scale scale, List<Sample> samples, DoubleFunction<String> format) {
        List<DataPoint> dots = new ArrayList<>();
        List<DataPoint> trend = new ArrayList<>();
        double mean = 0;
        for (int i = 0; i < samples.size(); i++) {
            List<Sample> recent = samples.subList(Math.max(0, i + 1 - TREND_POINTS), i + 1);
            double sum = recent.stream()
                    .mapToDouble(sample -> sample.value() * sample.games())
                    .sum();
            mean = sum / recent.stream().mapToLong(Sample::games).sum();
            double time = (double) samples.get(i).time().toEpochMilli();
            dots.add(new DataPoint(time, samples.get(i).value()));
            trend.add(new DataPoint(time, mean));
        }
        Series line = new Series(Text.get("progress.trend", format.apply(mean)), Style.LINE, trend);
        return Chart.of(key, Scale.DATE, scale, List.of(new Series("", Style.FAINT_DOTS, dots), line));
    }

    private static DataPoint dataPoint(Point point, double value) {
        return new DataPoint((double) point.last().toEpochMilli(), value);
    }

    private record Sample(Instant time, double value, long games) {}
}
