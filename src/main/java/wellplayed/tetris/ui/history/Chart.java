package wellplayed.tetris.ui.history;

import java.awt.Color;
import java.time.Instant;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import wellplayed.text.Text;
import wellplayed.theme.Palette;

/** The data of a chart: its title and tooltip, what its axes measure, and its series. Later series are on top. */
record Chart(String title, Optional<String> tip, Time time, Quantity quantity, List<Series> series) {
    private static final double FAINT_DOT_FADE = 0.5;

    /** Drops the series that have no points. */
    Chart {
        series = series.stream().filter(one -> !one.dataPoints().isEmpty()).toList();
    }

    /** Returns a chart whose title is the text of a key. If there is a text {@code KEY.tip}, it is the tooltip. */
    static Chart of(String titleKey, Time time, Quantity quantity, List<Series> series) {
        return new Chart(Text.get(titleKey), Text.find(titleKey + ".tip"), time, quantity, series);
    }

    /** Returns the least and the greatest value of one coordinate, over all series. */
    DoubleSummaryStatistics range(ToDoubleFunction<DataPoint> coordinate) {
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        series.forEach(one -> one.dataPoints().forEach(point -> range.accept(coordinate.applyAsDouble(point))));
        return range;
    }

    /** Points that are drawn in one style. A series with an empty name is left out of the legend. */
    record Series(String name, Style style, List<DataPoint> dataPoints) {
        /** Drops the points whose value is NaN. */
        Series {
            dataPoints = dataPoints.stream()
                    .filter(point -> !Double.isNaN(point.value()))
                    .toList();
        }
    }

    /** A value at a time. The chart's {@link Time} says from when the milliseconds count. */
    record DataPoint(long millis, double value) {
        private static final long LATEST = Instant.parse("2200-01-01T00:00:00Z").toEpochMilli();
        private static final double GREATEST = 1e12;

        /** Limits absurd numbers from a damaged database, for which XChart would search for ticks for ever. */
        DataPoint {
            millis = Math.max(0, Math.min(millis, LATEST));
            value = Math.max(0, Math.min(value, GREATEST));
        }
    }

    /** What the x axis measures. */
    enum Time {
        /** The time since 1970, shown as dates. The y axis zooms in on the values, since small changes matter. */
        CALENDAR,
        /** The time since a game began. Both axes start at zero. */
        GAME
    }

    /** What the y axis measures. */
    enum Quantity {
        COUNT,
        /** A number from 0 to 100. */
        PERCENT,
        RATIO,
        SECONDS
    }

    /** How a series is drawn. */
    enum Style {
        DOTS,
        FAINT_DOTS,
        /** The dots of games that were played elsewhere. */
        GOLD_DOTS,
        LINE,
        /** A line that stays at each value until the next point. */
        STEPS,
        /** A second step line, in another colour. */
        OTHER_STEPS,
        /** A step line with the area below it filled. */
        AREA;

        boolean isDotted() {
            return this == DOTS || this == FAINT_DOTS || this == GOLD_DOTS;
        }

        Color color(Palette palette) {
            return switch (this) {
                case DOTS, LINE -> palette.accent();
                case FAINT_DOTS -> Palette.mix(palette.muted(), palette.surface(), FAINT_DOT_FADE);
                case GOLD_DOTS -> palette.gold();
                case OTHER_STEPS -> palette.bad();
                case STEPS, AREA -> palette.good();
            };
        }
    }
}
