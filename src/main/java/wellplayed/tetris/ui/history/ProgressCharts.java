package wellplayed.tetris.ui.history;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.records.Accuracy;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.records.Progress.Kind;
import wellplayed.tetris.records.Progress.Point;
import wellplayed.tetris.ui.history.Chart.DataPoint;
import wellplayed.tetris.ui.history.Chart.Quantity;
import wellplayed.tetris.ui.history.Chart.Series;
import wellplayed.tetris.ui.history.Chart.Style;
import wellplayed.tetris.ui.history.Chart.Time;
import wellplayed.text.Text;

/** Builds the charts of the player's progress in one mode. {@code progress} must have at least one game. */
record ProgressCharts(Progress progress) {
    /** The number of points in the moving average that a trend line shows. */
    private static final int TREND_POINTS = 10;

    /** The same for points that are means already. With ten of those, the line would trail its dots. */
    private static final int TREND_MEANS = 3;

    /** The most dots in a series of means. More would overlap in a small chart, and take longer to paint. */
    private static final int MOST_MEANS = 100;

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

    /** Returns the chart of what the mode is played for: the time, the score or, against a rival, the attack. */
    Chart result() {
        if (progress.mode().hasRival()) {
            return withTrend("figure.attack", Quantity.RATIO, Point::apm);
        }
        boolean race = progress.mode().isRace();
        List<Series> series = List.of(
                best(Kind.RANKED, "progress.best", Style.STEPS),
                best(Kind.RANKED_LEAGUE, "progress.bestLeague", Style.OTHER_STEPS),
                new Series(Text.get("note.unranked"), Style.FAINT_DOTS, results(Kind.UNRANKED)),
                new Series(Text.get("progress.imported"), Style.GOLD_DOTS, results(Kind.IMPORTED)),
                new Series(Text.get("progress.ranked"), Style.DOTS, results(Kind.RANKED, Kind.RANKED_LEAGUE)));
        String titleKey = race ? "figure.time" : "figure.score";
        return Chart.of(titleKey, Time.CALENDAR, race ? Quantity.SECONDS : Quantity.COUNT, series);
    }

    Chart pace() {
        return withTrend("figure.pace", Quantity.RATIO, Point::pace);
    }

    Chart keys() {
        return withTrend("figure.keys", Quantity.RATIO, Point::keys);
    }

    Chart accuracy() {
        List<Sample> samples = samplesOf(progress.reviews());
        List<Series> series = List.of(faintDots(samples), trend(samples, mean -> String.valueOf(Math.round(mean))));
        return Chart.of("progress.accuracy", Time.CALENDAR, Quantity.PERCENT, series);
    }

    /** Returns the accuracy by the old method. It has a chart of its own, since the two cannot be compared. */
    Chart oldAccuracy() {
        List<Sample> samples = samplesOf(progress.oldReviews());
        // These games are not recent, so the line has no legend that says how things stand lately.
        Series line = trend(samples, String::valueOf);
        List<Series> series = List.of(faintDots(samples), new Series("", line.style(), line.dataPoints()));
        return Chart.of("progress.oldAccuracy", Time.CALENDAR, Quantity.PERCENT, series);
    }

    private static List<Sample> samplesOf(List<Accuracy> reviews) {
        return reviews.stream()
                .map(review -> new Sample(review.played(), review.value(), 1))
                .toList();
    }

    private static Series faintDots(List<Sample> samples) {
        return new Series(
                "", Style.FAINT_DOTS, samples.stream().map(Sample::dataPoint).toList());
    }

    private List<DataPoint> results(Kind... kinds) {
        return dots(point -> progress.resultOf(point.merit()), kinds);
    }

    /** Returns a value of the games of some kinds. */
    private List<DataPoint> dots(ToDoubleFunction<Point> value, Kind... kinds) {
        List<Kind> shown = List.of(kinds);
        List<Sample> samples = samples(point -> shown.contains(point.kind()) ? value.applyAsDouble(point) : Double.NaN);
        return samples.stream().map(Sample::dataPoint).toList();
    }

    /** Returns the line of the personal best. It has a point for each new best, and extends to the last game. */
    private Series best(Kind kind, String nameKey, Style style) {
        List<Point> points = progress.points();
        List<DataPoint> steps = new ArrayList<>();
        long best = Long.MIN_VALUE;
        for (Point point : points) {
            if (point.kind() == kind && point.best() > best) {
                best = point.best();
                steps.add(dataPoint(point, progress.resultOf((double) best)));
            }
        }
        if (steps.isEmpty()) {
            return new Series("", style, steps);
        }
        steps.add(dataPoint(points.get(points.size() - 1), progress.resultOf((double) best)));
        String value = progress.mode().isRace() ? GameTime.exact(-best) : Text.number(best);
        return new Series(Text.get(nameKey, value), style, steps);
    }

    /** Returns the values that are not NaN. If they are means already, neighbours are merged to leave fewer. */
    private List<Sample> samples(ToDoubleFunction<Point> value) {
        List<Sample> samples = new ArrayList<>();
        for (Point point : progress.points()) {
            Sample sample = new Sample(point.last(), value.applyAsDouble(point), point.games());
            if (!Double.isNaN(sample.value())) {
                samples.add(sample);
            }
        }
        int groupSize = progress.isThinned() ? (samples.size() - 1) / MOST_MEANS + 1 : 1;
        List<Sample> merged = new ArrayList<>();
        for (int i = 0; i < samples.size(); i += groupSize) {
            merged.add(Sample.mean(samples, i, Math.min(i + groupSize, samples.size())));
        }
        return merged;
    }

    /** Returns a chart of a value of all games, with its moving average. */
    private Chart withTrend(String key, Quantity quantity, ToDoubleFunction<Point> value) {
        List<Series> series = List.of(
                new Series("", Style.FAINT_DOTS, dots(value, Kind.RANKED, Kind.RANKED_LEAGUE, Kind.UNRANKED)),
                new Series(Text.get("progress.imported"), Style.GOLD_DOTS, dots(value, Kind.IMPORTED)),
                trend(samples(value), Text::decimal));
        return Chart.of(key, Time.CALENDAR, quantity, series);
    }

    /** Returns the moving average of the samples, named after its last value. */
    private static Series trend(List<Sample> samples, DoubleFunction<String> format) {
        int window = samples.stream().anyMatch(sample -> sample.games() > 1) ? TREND_MEANS : TREND_POINTS;
        List<DataPoint> trend = new ArrayList<>();
        double mean = 0;
        for (int i = 0; i < samples.size(); i++) {
            mean = Sample.mean(samples, Math.max(0, i + 1 - window), i + 1).value();
            trend.add(new DataPoint(samples.get(i).time().toEpochMilli(), mean));
        }
        return new Series(Text.get("progress.trend", format.apply(mean)), Style.LINE, trend);
    }

    private static DataPoint dataPoint(Point point, double value) {
        return new DataPoint(point.last().toEpochMilli(), value);
    }

    private record Sample(Instant time, double value, long games) {
        DataPoint dataPoint() {
            return new DataPoint(time.toEpochMilli(), value);
        }

        /** Returns the mean of a range of samples, at the time of its last. Each counts once for each of its games. */
        static Sample mean(List<Sample> samples, int from, int to) {
            double sum = 0;
            long games = 0;
            for (int i = from; i < to; i++) {
                Sample sample = samples.get(i);
                sum += sample.value * sample.games;
                games += sample.games;
            }
            return new Sample(samples.get(to - 1).time, sum / games, games);
        }
    }
}
