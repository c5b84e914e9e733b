package wellplayed.tetris.ui.history;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYAreaRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.DefaultXYDataset;
import wellplayed.tetris.ui.history.Chart.DataPoint;
import wellplayed.tetris.ui.history.Chart.Look;
import wellplayed.tetris.ui.history.Chart.Series;
import wellplayed.theme.Palette;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** Makes JFreeChart's plot of a {@link Chart}, in the theme that is in use. */
final class Plots {
    private static final double MARGIN_ACROSS = 0.025;
    private static final double MARGIN_UP = 0.08;
    private static final double GRID_STRENGTH = 0.6;
    private static final double AREA_OPACITY = 0.2;
    private static final int FEW_DOTS = 60;
    private static final int LARGE_DOT = 7;
    private static final int SMALL_DOT = 4;

    /** The labels at the left have at least this width, so that charts above each other line up. */
    private static final int LABEL_WIDTH = 36;

    private Plots() {}

    /** Returns the plot of a chart that has some series. */
    static XYPlot of(Chart chart) {
        Palette palette = Theme.colors();
        XYPlot plot = new XYPlot(null, across(chart), up(chart), null) {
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
        int dataPoints = chart.series().stream()
                .mapToInt(series -> series.dataPoints().size())
                .max()
                .orElse(0);
        chart.series().forEach(series -> add(plot, series, dataPoints > FEW_DOTS ? SMALL_DOT : LARGE_DOT));
        return plot;
    }

    private static ScaleAxis across(Chart chart) {
        DoubleSummaryStatistics values = range(chart, DataPoint::x);
        if (chart.across() == Scale.DATE) {
            return around(chart.across(), values, MARGIN_ACROSS);
        }
        return new ScaleAxis(
                chart.across(), 0, Math.max(values.getMax(), chart.across().leastSpan()));
    }

    /** A game's course is measured from zero. Progress fills the height, since small changes matter there. */
    private static ScaleAxis up(Chart chart) {
        DoubleSummaryStatistics values = range(chart, DataPoint::y);
        if (chart.across() == Scale.DATE) {
            return around(chart.up(), values, MARGIN_UP);
        }
        return new ScaleAxis(chart.up(), 0, Math.max(values.getMax(), chart.up().leastSpan()) * (1 + MARGIN_UP));
    }

    private static ScaleAxis around(Scale scale, DoubleSummaryStatistics values, double margin) {
        double middle = (values.getMin() + values.getMax()) / 2;
        double span = Math.max(values.getMax() - values.getMin(), scale.leastSpan()) * (1 + 2 * margin);
        return new ScaleAxis(scale, Math.nextDown(middle - span / 2), Math.nextUp(middle + span / 2));
    }

    private static DoubleSummaryStatistics range(Chart chart, ToDoubleFunction<DataPoint> value) {
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        chart.series()
                .forEach(series ->
                        series.dataPoints().forEach(dataPoint -> range.accept(value.applyAsDouble(dataPoint))));
        return range;
    }

    private static void add(XYPlot plot, Series series, int dotSize) {
        Look look = series.look();
        Color color = look.color(Theme.colors());
        List<DataPoint> dataPoints = look == Look.STEPS || look == Look.AREA ? series.stepped() : series.dataPoints();
        if (look == Look.AREA) {
            add(plot, dataPoints, new XYAreaRenderer(), Palette.fade(color, AREA_OPACITY));
        }
        boolean dotted = look.isDotted() || series.dataPoints().size() == 1;
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(!dotted, dotted);
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setDrawOutlines(false);
        renderer.setSeriesStroke(0, new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        renderer.setSeriesShape(0, new Ellipse2D.Double(-dotSize / 2.0, -dotSize / 2.0, dotSize, dotSize));
        add(plot, dataPoints, renderer, color);
    }

    private static void add(XYPlot plot, List<DataPoint> dataPoints, XYItemRenderer renderer, Color color) {
        DefaultXYDataset data = new DefaultXYDataset();
        data.addSeries("", new double[][] {
            dataPoints.stream().mapToDouble(DataPoint::x).toArray(),
            dataPoints.stream().mapToDouble(DataPoint::y).toArray()
        });
        renderer.setSeriesPaint(0, color);
        int index = plot.getDataset() == null ? 0 : plot.getDatasetCount();
        plot.setDataset(index, data);
        plot.setRenderer(index, renderer);
    }
}
