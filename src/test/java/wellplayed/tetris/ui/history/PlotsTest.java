package wellplayed.tetris.ui.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.lang.reflect.Method;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TimeZone;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.internal.chartpart.AxesChart;
import org.knowm.xchart.internal.chartpart.AxisTickCalculator;
import org.knowm.xchart.internal.chartpart.Axis_;
import wellplayed.tetris.ui.history.Chart.DataPoint;
import wellplayed.tetris.ui.history.Chart.Quantity;
import wellplayed.tetris.ui.history.Chart.Series;
import wellplayed.tetris.ui.history.Chart.Style;
import wellplayed.tetris.ui.history.Chart.Time;
import wellplayed.theme.Theme;

/** Paints plots and reads the labels that XChart chose. Its search for ticks can be endless, hence the timeout. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PlotsTest {
    private static final long START = Instant.parse("2025-01-14T12:10:00Z").toEpochMilli();

    /** The sizes of a trend in the smallest window, of the results there, and of both in the usual window. */
    private static final int[][] SIZES = {{168, 88}, {572, 88}, {246, 220}, {812, 220}};

    /** Returns a chart whose values are spread evenly over a span of time. */
    private static Chart chart(Time time, Duration span, Quantity quantity, double... values) {
        long start = time == Time.GAME ? 0 : START;
        List<DataPoint> points = IntStream.range(0, values.length)
                .mapToObj(i -> new DataPoint(start + span.toMillis() * i / Math.max(1, values.length - 1), values[i]))
                .toList();
        return chart(time, quantity, points);
    }

    private static Chart chart(Time time, Quantity quantity, List<DataPoint> points) {
        return new Chart("", Optional.empty(), time, quantity, List.of(new Series("", Style.DOTS, points)));
    }

    /** Returns the labels that are drawn on the axis "X" or "Y", from the lowest to the highest. */
    private static List<Label> labels(Chart chart, String axisName, int width, int height) throws Exception {
        XYChart plot = Plots.of(chart, width, height);
        plot.paint(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics(), width, height);
        Method getter = AxesChart.class.getDeclaredMethod("get" + axisName + "Axis");
        getter.setAccessible(true);
        Axis_<?, ?> axis = (Axis_<?, ?>) getter.invoke(plot);
        AxisTickCalculator ticks = axis.getAxisTickCalculator();
        Font font = plot.getStyler().getAxisTickLabelsFont();
        Rectangle2D box = axis.getBounds();
        boolean across = axisName.equals("X");
        List<Label> labels = new ArrayList<>();
        for (int i = 0; i < ticks.getTickLabels().size(); i++) {
            String text = ticks.getTickLabels().get(i);
            double at = ticks.getTickLocations().get(i);
            Rectangle2D ink = new TextLayout(text, font, new FontRenderContext(null, true, true)).getBounds();
            double half = (across ? ink.getWidth() : ink.getHeight()) / 2;
            double middle = at + (across ? box.getX() : height - box.getMaxY());
            // XChart leaves out an x label that would cross the right edge.
            if (at > 0 && (across ? at < box.getWidth() && middle + half < width : at < box.getHeight())) {
                labels.add(new Label(text, middle - half, middle + half));
            }
        }
        return labels;
    }

    private static List<String> xLabels(Time time, Duration span) throws Exception {
        return texts(labels(chart(time, span, Quantity.COUNT, 1, 2), "X", 572, 220));
    }

    private static List<String> yLabels(Quantity quantity, double... values) throws Exception {
        return texts(labels(chart(Time.CALENDAR, Duration.ofDays(9), quantity, values), "Y", 572, 220));
    }

    private static List<String> texts(List<Label> labels) {
        return labels.stream().map(Label::text).toList();
    }

    private static void assertReadable(List<Label> labels, double leastGap, String what) {
        assertThat(texts(labels)).as(what).isNotEmpty().doesNotHaveDuplicates().noneMatch(text -> text.contains("-"));
        for (int i = 1; i < labels.size(); i++) {
            assertThat(labels.get(i).from() - labels.get(i - 1).to())
                    .as(what + " " + texts(labels))
                    .isGreaterThan(leastGap);
        }
    }

    @Test
    void valuesAreLabelledAsWhatTheyAre() throws Exception {
        assertThat(yLabels(Quantity.COUNT, 0, 4100)).containsExactly("0", "1,000", "2,000", "3,000", "4,000");
        assertThat(yLabels(Quantity.COUNT, 0, 1, 2)).containsExactly("0", "2", "4", "6");
        assertThat(yLabels(Quantity.RATIO, 1.1, 1.9)).containsExactly("1.20", "1.40", "1.60", "1.80");
        assertThat(yLabels(Quantity.SECONDS, 44, 80)).containsExactly("0:50", "1:00", "1:10", "1:20");
        assertThat(yLabels(Quantity.SECONDS, 50, 310)).containsExactly("1:00", "2:00", "3:00", "4:00", "5:00");
    }

    @Test
    void equalValuesGetAnAxisOfPossibleValues() throws Exception {
        assertThat(yLabels(Quantity.COUNT, 1200, 1200, 1200)).containsExactly("1,198", "1,200", "1,202");
        assertThat(yLabels(Quantity.COUNT, 0, 0)).startsWith("0", "2");
        assertThat(yLabels(Quantity.PERCENT, 100)).endsWith("98", "100");
        assertThat(yLabels(Quantity.SECONDS, 59.5)).containsExactly("0:58", "1:00", "1:02");
    }

    @Test
    void datesAreLabelledByThePlayersClockAndCalendar() throws Exception {
        TimeZone before = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kolkata")); // The first game is at 17:40 there.
        try {
            assertThat(xLabels(Time.CALENDAR, Duration.ZERO)).contains("17:40");
            assertThat(xLabels(Time.CALENDAR, Duration.ofHours(4))).containsExactly("18:00", "19:00", "20:00", "21:00");
            assertThat(xLabels(Time.CALENDAR, Duration.ofHours(30))).contains("Wed 00:00", "Wed 08:00");
            assertThat(xLabels(Time.CALENDAR, Duration.ofDays(4)))
                    .containsExactly("Jan 15", "Jan 16", "Jan 17", "Jan 18");
            assertThat(xLabels(Time.CALENDAR, Duration.ofDays(900)))
                    .hasSizeGreaterThan(2)
                    .allMatch(text -> text.matches("\\w{3} '2[567]"));
        } finally {
            TimeZone.setDefault(before);
        }
    }

    @Test
    void aGamesTimeIsLabelledFromZero() throws Exception {
        assertThat(xLabels(Time.GAME, Duration.ofSeconds(43))).containsExactly("0:00", "0:10", "0:20", "0:30", "0:40");
        assertThat(xLabels(Time.GAME, Duration.ofMinutes(130))).startsWith("0:00:00", "0:30:00", "1:00:00");
    }

    @Test
    void everySpanOfTimeHasLabelsThatStandApart() throws Exception {
        for (double seconds = 1; seconds < 1e9; seconds *= 1.25) {
            Duration span = Duration.ofSeconds((long) seconds);
            for (int[] size : SIZES) {
                for (Time time : span.toHours() < 20 && size[0] > 500 ? Time.values() : new Time[] {Time.CALENDAR}) {
                    List<Label> labels = labels(chart(time, span, Quantity.RATIO, 1, 2), "X", size[0], size[1]);
                    assertReadable(labels, 5, time + " over " + span + " at " + size[0]);
                }
            }
        }
    }

    @Test
    void everyRangeOfValuesHasLabelsThatStandApartAndAreWhole() throws Exception {
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            Quantity quantity = Quantity.values()[round % 4];
            double scale = Math.pow(10, random.nextDouble(-1, quantity == Quantity.COUNT ? 6 : 2));
            double[] values = random.doubles(1 + random.nextInt(5), 0, scale).toArray();
            int[] size = SIZES[random.nextInt(SIZES.length)];
            List<Label> labels =
                    labels(chart(Time.CALENDAR, Duration.ofDays(9), quantity, values), "Y", size[0], size[1]);
            String what = quantity + " " + Arrays.toString(values) + " at " + size[1];
            assertReadable(labels, 4, what);
            assertThat(labels.get(labels.size() - 1).to()).as(what).isLessThan(size[1]);
        }
    }

    @Test
    void aStackThatRisesEvenlyDoesNotGetALabelForEachRow() throws Exception {
        double[] heights = IntStream.rangeClosed(0, 20).asDoubleStream().toArray();
        Chart chart = chart(Time.GAME, Duration.ofSeconds(20), Quantity.COUNT, heights);
        assertThat(texts(labels(chart, "Y", 572, 220))).containsExactly("0", "5", "10", "15", "20");
    }

    @Test
    void absurdNumbersAndTinySizesArePainted() {
        List<DataPoint> absurd =
                List.of(new DataPoint(Long.MIN_VALUE, -1e300), new DataPoint(Long.MAX_VALUE, Double.POSITIVE_INFINITY));
        for (Quantity quantity : Quantity.values()) {
            for (int size : List.of(0, 1, 30, 60, 100, 400)) {
                ChartView view = new ChartView(chart(Time.CALENDAR, quantity, absurd));
                view.setSize(size, size);
                view.doLayout();
                BufferedImage image = new BufferedImage(400, 400, BufferedImage.TYPE_INT_RGB);
                view.paint(image.createGraphics());
                if (size == 400) {
                    assertThat(image.getRGB(0, 0, size, size, null, 0, size))
                            .contains(Theme.colors().accent().getRGB());
                }
            }
        }
    }

    /** A label's text, and the pixels that it covers, counted from the left or from the bottom. */
    private record Label(String text, double from, double to) {}
}
