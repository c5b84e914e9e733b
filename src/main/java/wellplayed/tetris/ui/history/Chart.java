package wellplayed.tetris.ui.history;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wellplayed.text.Text;
import wellplayed.theme.Palette;

/** The data of a chart: its title and tooltip, the scales of its axes, and its series. Later series are on top. */
record Chart(String title, Optional<String> tip, Scale xScale, Scale yScale, List<Series> series) {
    private static final double FAINT_DOT_FADE = 0.5;

    /** Drops the series that have no points. */
    Chart {
        series = series.stream().filter(one -> !one.dataPoints().isEmpty()).toList();
    }

    /** Returns a chart whose title is the text of a key. If there is a text {@code KEY.tip}, it is the tooltip. */
    static Chart of(String titleKey, Scale xScale, Scale yScale, List<Series> series) {
        Optional<String> tip =
                Optional.of(titleKey + ".tip").filter(Text.keys()::contains).map(Text::get);
        return new Chart(Text.get(titleKey), tip, xScale, yScale, series);
    }

    /** Points that are drawn in one style. A series with an empty name is left out of the legend. */
    record Series(String name, Style style, List<DataPoint> dataPoints) {
        /** Drops the points whose y is NaN. */
        Series {
            dataPoints = dataPoints.stream()
                    .filter(point -> !Double.isNaN(point.y()))
                    .toList();
        }

        /** Returns the corners of a step line, which stays at each value until the next point. */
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
        /** A line that stays at each value until the next point. */
        STEPS,
        /** A step line with the area below it filled. */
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
