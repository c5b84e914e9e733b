package wellplayed.tetris.ui.board;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Well;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;

/** The image of a filled cell in each colour. Each image is rendered once per size and then cached. */
public final class Tiles {
    /** The colours, indexed by colour number: I, O, T, L, J, S, Z and garbage. */
    private static final List<Color> COLORS =
            palette(0x35C6E0, 0xF2C838, 0xAE6BEA, 0xF58F35, 0x4A7DF2, 0x56C765, 0xEE5563, 0x7C8499);

    /** The palette of Okabe and Ito, whose colours differ under the common kinds of colour blindness. */
    private static final List<Color> COLOR_BLIND =
            palette(0x56B4E9, 0xF0E442, 0xCC79A7, 0xE69F00, 0x0072B2, 0x009E73, 0xD55E00, 0x8A8A8A);

    private static final double MARK_INSET = 0.3;
    private static final double MARK_LINE = 0.1;
    private static final double MARK_SHADE = 0.7;
    private static final double BEVEL = 0.11;
    private static final double SEAM = 0.03;
    private static final double SEAM_SHADE = 0.5;
    private static final double RIM_LIGHT = 0.42;
    private static final double RIM_SHADE = 0.26;
    private static final double FACE_LIGHT = 0.1;
    private static final int SIZES_KEPT = 6;

    private final Map<Integer, BufferedImage[]> bySize = new HashMap<>();

    private BoardStyle style = BoardStyle.DEFAULT;

    private static List<Color> palette(int... rgbs) {
        return IntStream.of(rgbs).mapToObj(Color::new).toList();
    }

    public BoardStyle style() {
        return style;
    }

    public void setStyle(BoardStyle newStyle) {
        if (!style.equals(newStyle)) {
            style = newStyle;
            bySize.clear();
        }
    }

    public Color color(int number) {
        return (style.colorBlind() ? COLOR_BLIND : COLORS).get(number);
    }

    public void draw(Pen pen, int color, Rectangle square) {
        if (bySize.size() >= SIZES_KEPT && !bySize.containsKey(square.width)) {
            bySize.clear();
        }
        BufferedImage[] tiles = bySize.computeIfAbsent(square.width, size -> new BufferedImage[COLORS.size()]);
        if (tiles[color] == null) {
            tiles[color] = render(color, Math.max(1, square.width));
        }
        pen.graphics().drawImage(tiles[color], square.x, square.y, null);
    }

    private BufferedImage render(int number, int size) {
        BufferedImage tile = new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB);
        Color color = color(number);
        int seam = (int) Math.max(1, Math.round(size * SEAM));
        int side = size - seam;
        double bevel = size * BEVEL;
        Color rimLight = Palette.mix(color, Color.WHITE, RIM_LIGHT);
        Color rimShade = Palette.mix(color, Color.BLACK, RIM_SHADE);
        Color faceLight = Palette.mix(color, Color.WHITE, FACE_LIGHT);
        try (Pen pen = new Pen(tile.getGraphics())) {
            pen.fill(Palette.mix(color, Color.BLACK, SEAM_SHADE), 0, 0, size, size);
            pen.fill(gradient(size, rimLight, rimShade), Pen.rounded(insetSquare(side, 0), bevel / 2));
            pen.fill(gradient(size, faceLight, color), Pen.rounded(insetSquare(side, bevel), bevel / 2));
            if (style.patterns() && number != Well.GARBAGE) {
                java.awt.Shape mark = mark(Shape.ALL.get(number), insetSquare(side, side * MARK_INSET));
                pen.outline(Palette.mix(color, Color.BLACK, MARK_SHADE), mark, size * MARK_LINE);
            }
        }
        return tile;
    }

    private static Rectangle2D insetSquare(int side, double inset) {
        return new Rectangle2D.Double(inset, inset, side - 2 * inset, side - 2 * inset);
    }

    /** Returns the symbol that identifies a shape without relying on its colour. */
    private static java.awt.Shape mark(Shape shape, Rectangle2D box) {
        Line2D across = new Line2D.Double(box.getMinX(), box.getCenterY(), box.getMaxX(), box.getCenterY());
        Line2D upright = new Line2D.Double(box.getCenterX(), box.getMinY(), box.getCenterX(), box.getMaxY());
        Line2D rising = new Line2D.Double(box.getMinX(), box.getMaxY(), box.getMaxX(), box.getMinY());
        Line2D falling = new Line2D.Double(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY());
        return switch (shape) {
            case I -> across;
            case O -> box;
            case T -> both(across, upright);
            case L -> rising;
            case J -> upright;
            case S -> Pen.rounded(box, box.getWidth() / 2);
            case Z -> both(rising, falling);
        };
    }

    private static Path2D both(Line2D first, Line2D second) {
        Path2D path = new Path2D.Double(first);
        path.append(second, false);
        return path;
    }

    /** Returns a gradient that looks lit from above and slightly from the left. */
    private static Paint gradient(int size, Color lit, Color shaded) {
        return new GradientPaint(0, 0, lit, size / 2f, size, shaded);
    }
}
