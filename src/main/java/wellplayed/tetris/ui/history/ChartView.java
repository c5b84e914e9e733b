package wellplayed.tetris.ui.history;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.tetris.ui.history.Chart.Series;
import wellplayed.tetris.ui.history.Chart.Style;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** Shows a chart under its title and legend. It paints without an image buffer, so it is sharp at any scale. */
final class ChartView extends JPanel {
    ChartView(Chart chart) {
        super(new BorderLayout());
        setOpaque(false);
        List<Series> named = chart.series().stream()
                .filter(series -> !series.name().isEmpty())
                .toList();
        JPanel legend = Widgets.line(named.stream().map(ChartView::legendEntry).toArray(Component[]::new));
        chart.tip().ifPresent(this::setToolTipText);
        add(Widgets.spread(Widgets.label(chart.title(), "heading"), legend), BorderLayout.NORTH);
        add(new Drawing(chart));
        Widgets.named(this, Text.get("chart.name", chart.title()));
        getAccessibleContext()
                .setAccessibleDescription(named.stream().map(Series::name).collect(Collectors.joining(", ")));
    }

    private static JLabel legendEntry(Series series) {
        JLabel entry = Widgets.label(series.name(), "muted");
        entry.setIcon(new LegendIcon(series.style()));
        return entry;
    }

    private static final class Drawing extends JPanel {
        private final Chart chart;

        Drawing(Chart chart) {
            this.chart = chart;
            setOpaque(false);
        }

        @Override
        protected void paintComponent(Graphics target) {
            try (Pen pen = new Pen(target)) {
                Rectangle box = new Rectangle(pen.sizeOf(this));
                if (chart.series().isEmpty()) {
                    Pen.Ink ink = Pen.Ink.plain(Theme.colors().muted(), pen.pixels(Theme.TEXT_SIZE));
                    pen.write(Text.get("chart.noValues"), ink, box, Pen.Align.CENTER);
                } else {
                    // A plot that lacks room is shrunk.
                    double fit =
                            Math.min((double) box.width / Plots.LEAST_WIDTH, (double) box.height / Plots.LEAST_HEIGHT);
                    double scale = Math.min(pen.pixels(1), fit);
                    pen.graphics().scale(scale, scale);
                    int width = (int) (box.width / scale);
                    int height = (int) (box.height / scale);
                    Plots.of(chart, width, height).paint(pen.graphics(), width, height);
                }
            }
        }
    }

    /** A dot or a short line in a series' colour. */
    private record LegendIcon(Style style) implements Icon {
        private static final int SIZE = 16;
        private static final int DOT = 7;

        @Override
        public void paintIcon(Component owner, Graphics target, int x, int y) {
            Graphics moved = target.create(x, y, getIconWidth(), getIconHeight());
            try (Pen pen = new Pen(moved)) {
                double size = pen.pixels(SIZE);
                double height = pen.pixels(style.isDotted() ? DOT : 2);
                double width = style.isDotted() ? height : size - 2 * height;
                Rectangle2D box = new Rectangle2D.Double(size - width - 1, (size - height) / 2, width, height);
                pen.fill(style.color(Theme.colors()), Pen.rounded(box, height / 2));
            } finally {
                moved.dispose();
            }
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(SIZE);
        }

        @Override
        public int getIconHeight() {
            return getIconWidth();
        }
    }
}
