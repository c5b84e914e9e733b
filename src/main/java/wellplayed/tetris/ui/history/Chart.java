package wellplayed.tetris.ui.history;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import wellplayed.theme.Palette;

/** What a chart shows: series over two scales, each drawn over those before it. */
record Chart(String title, Scale xScale, Scale yScale, List<Series> series) {
    private static final double FAINT_DOT_FADE = 0.5;

    /** Leaves out the series that have no spot. */
    Chart {
        series = series.stream().filter(one -> !one.dataPoints().isEmpty()).toList();
    }

    /** Values that are drawn alike. One without a name is not in the legend. */
    record Series(String name, Style style, List<DataPoint> dataPoints) {
        /** Leaves out the spots that have no value. */
        Series {
            dataPoints = dataPoints.stream()
                    .filter(point -> !Double.isNaN(point.y()))
                    .toList();
        }

        /** Returns the corners of a line that keeps each value until the next spot. */
        List<DataPoint> stepped() {
            List<DataPoint> corners = new ArrayList<>();
            for (DataPoint point : dataPoints) {
                if (!corners.isEmpty()) {
                    DataPoint previous = corners.get(corners.size() - 1);
                    corners.add(new DataPoint(point.x(), previous.y()));
                }
                corners.add(point);
            }
            return corners;
        }
    }

    record DataPoint(double x, double y) {}

    /** How a series is drawn. */
    enum Style {
        DOTS,
        FAINT_DOTS,
        LINE,
        /** A line that keeps its level until the next spot. */
        STEPS,
        /** Steps, filled down to zero. */
        AREA;

        boolean isDotted() {
            return this == DOTS || this == FAINT_DOTS;
        }

        Color color(Palette palette) {
            return switch (this) {
                case DOTS, LINE -> palette.accent();
                case FAINT_DOTS -> Palette.mix(palette.muted(), palette.surface(), FAINT_DOT_FADE);
                case STEPS, AREA -> palette.good();
            };
        }
    }
}
