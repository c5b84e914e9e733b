package wellplayed.tetris.ui.shell;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.Arrays;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;

/** The icons of the home screen: line drawings on a coloured badge, in a square of {@link #SIDE} units. */
@SuppressWarnings("ImmutableEnumChecker") // The drawing is never changed.
enum Emblem implements Art {
    STOPWATCH(
            Shape.I,
            ring(12, 13.5, 7.5),
            line(12, 13.5, 15, 10),
            line(9.5, 3, 14.5, 3),
            line(12, 3, 12, 6),
            line(17.7, 7.8, 19.3, 6.2)),
    CALENDAR(
            Shape.I,
            line(4, 6, 20, 6, 20, 20, 4, 20, 4, 6),
            line(4, 10, 20, 10),
            line(8, 3.5, 8, 7),
            line(16, 3.5, 16, 7),
            line(9, 15, 11.2, 17, 15, 13)),
    FLAG(
            Shape.S,
            line(5, 21, 5, 3.5),
            line(5, 4.5, 13, 4.5, 13, 6.5, 20, 6.5, 17.5, 10.5, 20, 14.5, 11, 14.5, 11, 12.5, 5, 12.5)),
    INFINITY(
            Shape.T,
            curve(12, 12, 18, 3, 21.5, 9, 21.5, 12),
            curve(21.5, 12, 21.5, 15, 18, 21, 12, 12),
            curve(12, 12, 6, 3, 2.5, 9, 2.5, 12),
            curve(2.5, 12, 2.5, 15, 6, 21, 12, 12)),
    HOURGLASS(
            Shape.O,
            line(5.5, 3.5, 18.5, 3.5),
            line(5.5, 20.5, 18.5, 20.5),
            line(7.5, 3.5, 7.5, 7.5, 16.5, 16.5, 16.5, 20.5),
            line(16.5, 3.5, 16.5, 7.5, 7.5, 16.5, 7.5, 20.5),
            line(10.5, 19, 12, 17, 13.5, 19)),
    SHOVEL(
            Shape.L,
            line(8.5, 2.5, 15.5, 2.5, 12, 6.5, 8.5, 2.5),
            line(12, 6.5, 12, 15),
            line(7, 16, 7, 12.5, 17, 12.5, 17, 16),
            curve(7, 16, 7, 19, 10, 21, 12, 22),
            curve(17, 16, 17, 19, 14, 21, 12, 22)),
    SWORDS(
            Shape.Z,
            line(20, 20, 4, 4, 4.4, 6, 14, 15.5),
            line(4, 20, 20, 4, 19.6, 6, 10, 15.5),
            line(13.5, 18.5, 18.5, 13.5),
            line(5.5, 13.5, 10.5, 18.5)),
    ROBOT(
            Shape.Z,
            line(5, 8.5, 19, 8.5, 19, 20, 5, 20, 5, 8.5),
            line(12, 8.5, 12, 5),
            ring(12, 3.8, 0.8),
            ring(9, 13, 0.5),
            ring(15, 13, 0.5),
            line(9.5, 16.8, 14.5, 16.8),
            line(2.3, 12.5, 2.3, 16),
            line(21.7, 12.5, 21.7, 16)),
    PEOPLE(
            Shape.Z,
            ring(7, 8, 3),
            ring(17, 8, 3),
            curve(2, 20, 2, 12, 12, 12, 12, 20),
            curve(12, 20, 12, 12, 22, 12, 22, 20)),
    SIGNAL(
            Shape.Z,
            curve(2.5, 9, 8, 3.5, 16, 3.5, 21.5, 9),
            curve(6.5, 13.5, 9.5, 10.3, 14.5, 10.3, 17.5, 13.5),
            ring(12, 18, 1.3)),
    TARGET(Shape.Z, ring(12, 12, 9), ring(12, 12, 4.8), ring(12, 12, 0.7)),
    BULB(
            Shape.J,
            curve(12, 3, 5, 3, 3.5, 10, 9, 14.5),
            curve(12, 3, 19, 3, 20.5, 10, 15, 14.5),
            line(9, 14.5, 9, 17.5, 15, 17.5, 15, 14.5),
            line(10, 21, 14, 21)),
    BOOK(
            Shape.J,
            line(12, 7, 12, 20),
            line(12, 7, 8, 4.5, 3, 4.5, 3, 17.5, 8, 17.5, 12, 20, 16, 17.5, 21, 17.5, 21, 4.5, 16, 4.5, 12, 7)),
    BLOCKS(
            Shape.J,
            line(3, 6, 21, 6, 21, 12, 15, 12, 15, 18, 9, 18, 9, 12, 3, 12, 3, 6),
            line(9, 6, 9, 12, 15, 12, 15, 6)),
    SPARKLE(
            Shape.J,
            line(11, 4, 13, 11, 20, 13, 13, 15, 11, 22, 9, 15, 2, 13, 9, 11, 11, 4),
            line(19, 2.5, 19, 7.5),
            line(16.5, 5, 21.5, 5)),
    INBOX(Shape.J, line(12, 3.5, 12, 14.5), line(7.5, 10, 12, 14.5, 16.5, 10), line(4, 14.5, 4, 20, 20, 20, 20, 14.5)),
    PENCIL(
            Shape.J,
            line(4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20),
            line(13.5, 6.5, 17.5, 10.5),
            line(13.5, 20.5, 20.5, 20.5));

    private static final double SIDE = 24;
    private static final double STROKE = 2;

    /** The share of the badge's side that the drawing takes. */
    private static final double FILL = 0.72;

    private static final double CORNER = 0.24;
    private static final double LIGHT = 0.3;
    private static final double INK_SHADE = 0.8;

    private final Shape colorOf;
    private final Path2D drawing = new Path2D.Double();

    Emblem(Shape colorOf, java.awt.Shape... strokes) {
        this.colorOf = colorOf;
        Arrays.stream(strokes).forEach(stroke -> drawing.append(stroke, false));
    }

    /** Returns the picture of a mode. A mode without one of its own gets that of a race or of a game for points. */
    static Art of(Mode mode) {
        return switch (mode) {
            case ENDLESS -> INFINITY;
            case ULTRA -> HOURGLASS;
            case DIG -> SHOVEL;
            default -> mode.isRace() ? STOPWATCH : FLAG;
        };
    }

    @Override
    public void paint(Pen pen, Rectangle square, Tiles cells) {
        Color color = color(cells);
        Color lit = Palette.mix(color, Color.WHITE, LIGHT);
        pen.fill(
                new GradientPaint(0, square.y, lit, 0, square.y + square.height, color),
                Pen.rounded(square, square.width * CORNER));
        double scale = square.width * FILL / SIDE;
        AffineTransform place = AffineTransform.getTranslateInstance(square.getCenterX(), square.getCenterY());
        place.scale(scale, scale);
        place.translate(-SIDE / 2, -SIDE / 2);
        pen.outline(Palette.mix(color, Color.BLACK, INK_SHADE), place.createTransformedShape(drawing), STROKE * scale);
    }

    @Override
    public Color color(Tiles cells) {
        return cells.color(colorOf.color());
    }

    @Override
    public boolean isLarge() {
        return false;
    }

    /** Returns straight lines through points, which are given as x and y in turn. */
    private static Path2D line(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        return path;
    }

    /** Returns a cubic curve from its start, two control points and its end. */
    private static CubicCurve2D curve(double... points) {
        CubicCurve2D curve = new CubicCurve2D.Double();
        curve.setCurve(points, 0);
        return curve;
    }

    private static Ellipse2D ring(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }
}
