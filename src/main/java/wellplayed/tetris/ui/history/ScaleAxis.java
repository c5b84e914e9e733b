package wellplayed.tetris.ui.history;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import wellplayed.theme.Theme;

/** An axis that is only its labels, which a {@link Scale} chooses, so that they read as the same values do elsewhere. */
final class ScaleAxis extends NumberAxis {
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
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        boolean upright = RectangleEdge.isLeftOrRight(edge);
        double room = upright
                ? Math.min(ROWS_AT_MOST, area.getHeight() / ROW_SPACE)
                : area.getWidth() / (scale == Scale.DATE ? DATE_SPACE : NUMBER_SPACE);
        List<NumberTick> ticks = new ArrayList<>();
        for (Scale.Tick tick :
                scale.ticks(getLowerBound(), getUpperBound(), getRange().getLength() / Math.max(1, room))) {
            TextAnchor anchor = upright ? TextAnchor.CENTER_RIGHT : anchorBelow(tick, graphics, area);
            ticks.add(new NumberTick(tick.value(), tick.label(), anchor, anchor, 0));
        }
        return ticks;
    }

    /** A label stands under its mark, unless that would cut it at the right. */
    private TextAnchor anchorBelow(Scale.Tick tick, Graphics2D graphics, Rectangle2D area) {
        double width = graphics.getFontMetrics(getTickLabelFont()).stringWidth(tick.label());
        double right = valueToJava2D(tick.value(), area, RectangleEdge.BOTTOM) + width / 2;
        return right > area.getMaxX() ? TextAnchor.TOP_RIGHT : TextAnchor.TOP_CENTER;
    }
}
