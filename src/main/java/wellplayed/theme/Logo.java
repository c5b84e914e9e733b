package wellplayed.theme;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** The program's icon: a T brick on a dark tile. */
public final class Logo {
    private static final List<Integer> SIZES = List.of(32, 128);
    private static final List<Point> CELLS =
            List.of(new Point(0, 0), new Point(1, 0), new Point(2, 0), new Point(1, 1));
    private static final double CORNER = 0.2;
    private static final double PITCH = 0.25;
    private static final double TILE = 0.225;
    private static final double LEFT = 0.1375;
    private static final double TOP = 0.2725;

    private Logo() {}

    /** Returns the icon in the sizes that a window needs. */
    public static List<BufferedImage> icons() {
        return SIZES.stream().map(Logo::draw).toList();
    }

    public static BufferedImage draw(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        try (Pen pen = new Pen(image.getGraphics())) {
            pen.fill(Palette.DARK.surface(), Pen.rounded(new Rectangle(size, size), size * CORNER));
            for (Point cell : CELLS) {
                Rectangle2D tile = new Rectangle2D.Double(
                        size * (LEFT + cell.x * PITCH), size * (TOP + cell.y * PITCH), size * TILE, size * TILE);
                pen.fill(Palette.DARK.accent(), Pen.rounded(tile, size * TILE * CORNER));
            }
        }
        return image;
    }
}
