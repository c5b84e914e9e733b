package wellplayed.tetris.ui.history;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;
import org.knowm.xchart.style.AxesChartStyler.TextAlignment;
import org.knowm.xchart.style.Styler.LegendPosition;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.ui.history.Chart.DataPoint;
import wellplayed.tetris.ui.history.Chart.Quantity;
import wellplayed.tetris.ui.history.Chart.Series;
import wellplayed.tetris.ui.history.Chart.Style;
import wellplayed.tetris.ui.history.Chart.Time;
import wellplayed.theme.Palette;
import wellplayed.theme.Theme;

/** Converts a {@link Chart} to an XChart plot, in the colours of the current theme. XChart chooses the ticks. */
final class Plots {
    // XChart never finishes laying out an axis that has no room, so a smaller plot must not be painted.
    static final int LEAST_WIDTH = 100;
    static final int LEAST_HEIGHT = 60;

    private static final int FONT_SIZE = 12;
    private static final int LABEL_GAP = 6;
    private static final int LARGE_DOT = 7;
    private static final int SMALL_DOT = 4;
    private static final int FEW_DOTS = 60;
    private static final double GRID_STRENGTH = 0.6;
    private static final double AREA_OPACITY = 0.2;

    /** The room around the plot, into which the outermost labels reach. */
    private static final int PADDING = 6;

    /** The least width of the y axis, so that stacked charts line up. */
    private static final int Y_AXIS_WIDTH = 34;

    /** The room that the x axis's labels take. */
    private static final int X_AXIS_HEIGHT = 18;

    // The room around the values, so that no dot is cut. The two must differ, because XChart puts its ticks
    // at the values themselves if these and the axis's ends are evenly spaced.
    private static final double START_MARGIN = 4;
    private static final double END_MARGIN = 5;

    // The distances between ticks for which XChart aims.
    private static final int X_TICK_SPACING = 160;
    private static final int Y_TICK_SPACING = 48;

    // An axis covers at least this much, even if all values are the same.
    private static final Duration LEAST_CALENDAR_SPAN = Duration.ofMinutes(10);
    private static final Duration LEAST_GAME_SPAN = Duration.ofSeconds(10);
    private static final double LEAST_RATIO_SPAN = 0.4;
    private static final double LEAST_WHOLE_SPAN = 6;

    private static final int FULL_PERCENT = 100;
    private static final int SECONDS_PER_MINUTE = 60;

    // The longest spans that are labelled with the time of day, with the weekday too, and with days.
    private static final Duration CLOCK_SPAN = Duration.ofHours(6);
    private static final Duration WEEKDAY_SPAN = Duration.ofDays(2);
    private static final Duration DAY_SPAN = Duration.ofDays(180);

    /** The longest game that is labelled without hours. */
    private static final Duration MINUTES_SPAN = Duration.ofMinutes(20);

    private Plots() {}

    /** Returns the plot of a chart, which must have at least one series, for painting at this size. */
    static XYChart of(Chart chart, int width, int height) {
        XYChart plot = new XYChart(width, height) {
            /** Leaves the card's own background, since a large smooth rectangle is slow to fill. */
            @Override
            protected void paintBackground(Graphics2D graphics) {
                graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            }
        };
        XYStyler styler = plot.getStyler();
        setLook(styler, Theme.colors());
        boolean crowded =
                chart.series().stream().anyMatch(series -> series.dataPoints().size() > FEW_DOTS);
        styler.setMarkerSize(crowded ? SMALL_DOT : LARGE_DOT);
        setXAxis(styler, chart, width - Y_AXIS_WIDTH - 2 * PADDING);
        double unit = setYAxis(styler, chart, height - X_AXIS_HEIGHT - 2 * PADDING);
        chart.series().forEach(series -> add(plot, series, chart.time(), unit));
        return plot;
    }

    /** Paints a tiny plot. A program's first plot is slow, so a screen has this done while it waits for its data. */
    static BufferedImage warmUp() {
        Series dot = new Series("", Style.DOTS, List.of(new DataPoint(0, 1)));
        Chart chart = new Chart("", Optional.empty(), Time.GAME, Quantity.RATIO, List.of(dot));
        BufferedImage image = new BufferedImage(LEAST_WIDTH, LEAST_HEIGHT, BufferedImage.TYPE_INT_RGB);
        of(chart, LEAST_WIDTH, LEAST_HEIGHT).paint(image.createGraphics(), LEAST_WIDTH, LEAST_HEIGHT);
        return image;
    }

    private static void setLook(XYStyler styler, Palette palette) {
        styler.setLegendVisible(false)
                .setLegendPosition(LegendPosition.InsideNW)
                .setChartTitleVisible(false)
                .setChartPadding(PADDING)
                .setPlotContentSize(1)
                .setPlotBackgroundColor(palette.surface())
                .setPlotBorderVisible(false);
        styler.setPlotGridVerticalLinesVisible(false)
                .setPlotGridLinesStroke(new BasicStroke(1))
                .setPlotGridLinesColor(Palette.mix(palette.surface(), palette.line(), GRID_STRENGTH))
                .setPlotTicksMarksVisible(false)
                .setPlotMargin(0)
                .setAxisTicksLineVisible(false)
                .setAxisTicksMarksVisible(false)
                .setAxisTickPadding(LABEL_GAP)
                .setAxisTickLabelsFont(Theme.font(Font.PLAIN, FONT_SIZE))
                .setAxisTickLabelsColor(palette.muted())
                .setLocale(Locale.US);
        styler.setYAxisLeftWidthHint(Y_AXIS_WIDTH);
        styler.setYAxisLabelAlignment(TextAlignment.Right);
        styler.setXAxisLabelAlignmentVertical(TextAlignment.Right); // This lines up the tops of the labels.
    }

    private static void setXAxis(XYStyler styler, Chart chart, int length) {
        DoubleSummaryStatistics times = chart.range(point -> (double) onClock(point, chart.time()));
        double first = 0;
        double last = Math.max(times.getMax(), (double) LEAST_GAME_SPAN.toMillis());
        if (chart.time() == Time.CALENDAR) {
            double margin = Math.max(0, LEAST_CALENDAR_SPAN.toMillis() - (times.getMax() - times.getMin())) / 2;
            first = times.getMin() - margin;
            last = times.getMax() + margin;
        }
        double pixel = perPixel(last - first, length);
        styler.setXAxisMin(first - START_MARGIN * pixel)
                .setXAxisMax(last + END_MARGIN * pixel)
                .setXAxisTickMarkSpacingHint(Math.min(X_TICK_SPACING, length - Y_AXIS_WIDTH))
                .setTimezone(TimeZone.getTimeZone(ZoneOffset.UTC))
                .setDatePattern(datePattern(chart.time(), Duration.ofMillis((long) (last - first))));
    }

    private static String datePattern(Time time, Duration span) {
        if (time == Time.GAME) {
            return span.compareTo(MINUTES_SPAN) <= 0 ? "m:ss" : "H:mm:ss";
        } else if (span.compareTo(WEEKDAY_SPAN) <= 0) {
            return span.compareTo(CLOCK_SPAN) <= 0 ? "HH:mm" : "EEE HH:mm";
        }
        return span.compareTo(DAY_SPAN) <= 0 ? "MMM d" : "MMM ''yy";
    }

    /** Returns a point's time on the player's clock. XChart puts ticks at round times in UTC, so it is told that. */
    private static long onClock(DataPoint point, Time time) {
        return point.millis() + (time == Time.CALENDAR ? TimeZone.getDefault().getOffset(point.millis()) : 0);
    }

    /** Sets the range and the labels of the y axis, and returns the unit in which values must be plotted. */
    private static double setYAxis(XYStyler styler, Chart chart, int length) {
        Quantity quantity = chart.quantity();
        DoubleSummaryStatistics values = chart.range(DataPoint::value);
        double leastSpan = quantity == Quantity.RATIO ? LEAST_RATIO_SPAN : LEAST_WHOLE_SPAN;
        double middle = (values.getMin() + values.getMax()) / 2;
        double low = chart.time() == Time.GAME ? 0 : Math.max(0, Math.min(values.getMin(), middle - leastSpan / 2));
        double high = Math.max(low + leastSpan, values.getMax());
        if (quantity == Quantity.PERCENT) {
            high = Math.min(high, FULL_PERCENT);
            low = Math.min(low, high - leastSpan);
        }
        // Ticks are at round decimal numbers, so long times are plotted in minutes: 2:00 is rounder than 1:40.
        double unit = quantity == Quantity.SECONDS && high - low > 2 * SECONDS_PER_MINUTE ? SECONDS_PER_MINUTE : 1;
        double pixel = perPixel(high - low, length);
        styler.setYAxisMin((low - START_MARGIN * pixel) / unit)
                .setYAxisMax((high + END_MARGIN * pixel) / unit)
                .setYAxisTickMarkSpacingHint(Math.min(Y_TICK_SPACING, length / 2));
        switch (quantity) {
            case COUNT, PERCENT -> styler.setYAxisDecimalPattern("#,##0");
            case RATIO -> styler.setYAxisDecimalPattern("0.00");
            case SECONDS ->
                styler.setYAxisTickLabelsFormattingFunction(
                        value -> GameTime.seconds(Math.round(value * unit * Gravity.STEPS_PER_SECOND)));
        }
        return unit;
    }

    /** Returns how much of a span one pixel covers, on an axis of this length. */
    private static double perPixel(double span, int length) {
        return span / (length - START_MARGIN - END_MARGIN);
    }

    private static void add(XYChart plot, Series series, Time time, double unit) {
        List<DataPoint> points = series.dataPoints();
        XYSeries added = plot.addSeries(
                series.style().name(),
                points.stream()
                        .map(point -> Instant.ofEpochMilli(onClock(point, time)))
                        .toList(),
                points.stream().map(point -> point.value() / unit).toList());
        added.setXYSeriesRenderStyle(
                switch (series.style()) {
                    case DOTS, FAINT_DOTS, GOLD_DOTS -> XYSeriesRenderStyle.Scatter;
                    case LINE -> XYSeriesRenderStyle.Line;
                    case STEPS, OTHER_STEPS -> XYSeriesRenderStyle.Step;
                    case AREA -> XYSeriesRenderStyle.StepArea;
                });
        Color color = series.style().color(Theme.colors());
        added.setMarker(series.style().isDotted() || points.size() == 1 ? SeriesMarkers.CIRCLE : SeriesMarkers.NONE)
                .setMarkerColor(color)
                .setLineColor(color)
                .setLineStyle(new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND))
                .setFillColor(Palette.fade(color, AREA_OPACITY));
    }
}
