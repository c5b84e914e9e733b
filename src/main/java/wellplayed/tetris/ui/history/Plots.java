package wellplayed.tetris.ui.history;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYAreaRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.DefaultXYDataset;
import wellplayed.tetris.ui.history.Chart.DataPoint;
import wellplayed.tetris.ui.history.Chart.Series;
import wellplayed.tetris.ui.history.Chart.Style;
import wellplayed.theme.Palette;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** Converts a {@link Chart} to a JFreeChart plot, in the colours of the current theme. */
final class Plots {
    private static final double X_MARGIN = 0.025;
    private static final double Y_MARGIN = 0.08;
    private static final double GRID_STRENGTH = 0.6;
    private static final double AREA_OPACITY = 0.2;
    private static final int FEW_DOTS = 60;
    private static final int LARGE_DOT = 7;
    private static final int SMALL_DOT = 4;

    /** The minimum width of the y axis's labels, so that stacked charts line up. */
    private static final int LABEL_WIDTH = 36;

    private Plots() {}

    /** Returns the plot of a chart, which must have at least one series. */
    static XYPlot of(Chart chart) {
        Palette palette = Theme.colors();
        DoubleSummaryStatistics xs = range(chart, DataPoint::x);
        DoubleSummaryStatistics ys = range(chart, DataPoint::y);
        // A chart of one game starts at zero. A chart of progress zooms in on its values, since small changes matter.
        boolean progress = chart.xScale() == Scale.DATE;
        ScaleAxis xAxis = progress ? around(chart.xScale(), xs, X_MARGIN) : fromZero(chart.xScale(), xs, 0);
        ScaleAxis yAxis = progress ? around(chart.yScale(), ys, Y_MARGIN) : fromZero(chart.yScale(), ys, Y_MARGIN);
        XYPlot plot = new XYPlot(null, xAxis, yAxis, null) {
            @Override
            protected AxisSpace calculateRangeAxisSpace(Graphics2D graphics, Rectangle2D area, AxisSpace space) {
                AxisSpace needed = super.calculateRangeAxisSpace(graphics, area, space);
                needed.setLeft(Math.max(needed.getLeft(), LABEL_WIDTH));
                return needed;
            }
        };
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setInsets(new RectangleInsets(Widgets.GAP, 0, 0, 0));
        plot.setAxisOffset(new RectangleInsets(0, 2, 2, 0));
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlinePaint(Palette.mix(palette.surface(), palette.line(), GRID_STRENGTH));
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        boolean crowded =
                chart.series().stream().anyMatch(series -> series.dataPoints().size() > FEW_DOTS);
        chart.series().forEach(series -> add(plot, series, crowded ? SMALL_DOT : LARGE_DOT));
        return plot;
    }

    private static ScaleAxis fromZero(Scale scale, DoubleSummaryStatistics values, double margin) {
        return new ScaleAxis(scale, 0, Math.max(values.getMax(), scale.leastSpan()) * (1 + margin));
    }

    private static ScaleAxis around(Scale scale, DoubleSummaryStatistics values, double margin) {
        double middle = (values.getMin() + values.getMax()) / 2;
        double span = Math.max(values.getMax() - values.getMin(), scale.leastSpan()) * (1 + 2 * margin);
        return new ScaleAxis(scale, Math.nextDown(middle - span / 2), Math.nextUp(middle + span / 2));
    }

    private static DoubleSummaryStatistics range(Chart chart, ToDoubleFunction<DataPoint> value) {
        return chart.series().stream()
                .flatMap(series -> series.dataPoints().stream())
                .mapToDouble(value)
                .summaryStatistics();
    }

    private static void add(XYPlot plot, Series series, int dotSize) {
        Style style = series.style();
        Color color = style.color(Theme.colors());
        List<DataPoint> points = style == Style.STEPS || style == Style.AREA ? series.stepped() : series.dataPoints();
        if (style == Style.AREA) {
            add(plot, points, new XYAreaRenderer(), Palette.fade(color, AREA_OPACITY));
        }
        boolean dotted = style.isDotted() || series.dataPoints().size() == 1;
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(!dotted, dotted);
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setDrawOutlines(false);
        renderer.setSeriesStroke(0, new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        renderer.setSeriesShape(0, new Ellipse2D.Double(-dotSize / 2.0, -dotSize / 2.0, dotSize, dotSize));
        add(plot, points, renderer, color);
    }

    private static void add(XYPlot plot, List<DataPoint> points, XYItemRenderer renderer, Color color) {
        DefaultXYDataset data = new DefaultXYDataset();
        data.addSeries("", new double[][] {
            points.stream().mapToDouble(DataPoint::x).toArray(),
            points.stream().mapToDouble(DataPoint::y).toArray()
        });
        renderer.setSeriesPaint(0, color);
        int index = plot.getDataset() == null ? 0 : plot.getDatasetCount();
        plot.setDataset(index, data);
        plot.setRenderer(index, renderer);
    }

    /** An axis with labels but no line. A {@link Scale} picks the labels, so they match the format used elsewhere. */
    private static final class ScaleAxis extends NumberAxis {
        private static final int FONT_SIZE = 12;
        private static final int ROW_SPACE = 22;
        private static final int ROWS_AT_MOST = 7;
        private static final int DATE_SPACE = 100;
        private static final int NUMBER_SPACE = 64;

        private final Scale scale;

        ScaleAxis(Scale scale, double low, double high) {
            this.scale = scale;
            setRange(low, high);
            setAxisLineVisible(false);
            setTickMarksVisible(false);
            setTickLabelFont(Theme.font(Font.PLAIN, FONT_SIZE));
            setTickLabelPaint(Theme.colors().muted());
        }

        @Override
        public List<NumberTick> refreshTicks(
                Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
            boolean vertical = RectangleEdge.isLeftOrRight(edge);
            double mostLabels = vertical
                    ? Math.min(ROWS_AT_MOST, area.getHeight() / ROW_SPACE)
                    : area.getWidth() / (scale == Scale.DATE ? DATE_SPACE : NUMBER_SPACE);
            double leastStep = getRange().getLength() / Math.max(1, mostLabels);
            List<NumberTick> ticks = new ArrayList<>();
            for (Scale.Tick tick : scale.ticks(getLowerBound(), getUpperBound(), leastStep)) {
                TextAnchor anchor = vertical ? TextAnchor.CENTER_RIGHT : anchorBelow(tick, graphics, area);
                ticks.add(new NumberTick(tick.value(), tick.label(), anchor, anchor, 0));
            }
            return ticks;
        }

        /** Centres a label under its tick, or right-aligns it if it would run past the right edge. */
        private TextAnchor anchorBelow(Scale.Tick tick, Graphics2D graphics, Rectangle2D area) {
            double width = graphics.getFontMetrics(getTickLabelFont()).stringWidth(tick.label());
            double right = valueToJava2D(tick.value(), area, RectangleEdge.BOTTOM) + width / 2;
            return right > area.getMaxX() ? TextAnchor.TOP_RIGHT : TextAnchor.TOP_CENTER;
        }
    }
}
