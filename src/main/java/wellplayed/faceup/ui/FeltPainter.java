package wellplayed.faceup.ui;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.GradientPaint;
import java.awt.MultipleGradientPaint.CycleMethod;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.TexturePaint;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** Paints the empty table: lit green felt in a wooden rim. The picture is kept until the size or the theme changes. */
final class FeltPainter {
    /** The colour of the brass fittings, and of what stands out on the felt. */
    static final Color GOLD = new Color(0xF6D77A);

    /** The colour of ordinary text on the felt. */
    static final Color CHALK = new Color(0xE4F3EA);

    /** The colour of shadows on the felt. */
    static final Color SHADE = new Color(0x03170E);

    private static final Colors DARK =
            new Colors(new Color(0x1A7450), new Color(0x0A3826), new Color(0x6B4326), new Color(0x38200F));
    private static final Colors LIGHT =
            new Colors(new Color(0x27895E), new Color(0x176442), new Color(0xC99558), new Color(0x8F5C2B));

    /** The rim's width, as a share of the table's shorter side. The lengths after it are in widths of the rim. */
    private static final double RIM_SHARE = 0.042;

    private static final double CORNER = 5;
    private static final double LINE = 0.09;
    private static final double STITCHING = 1.55;
    private static final double SHADOW_DEPTH = 0.7;
    private static final int SHADOW_LAYERS = 6;
    private static final double SHADOW_OPACITY = 0.08;
    private static final double SHEEN = 0.22;
    private static final double LIGHT_SPREAD = 0.25;
    private static final int GRAIN_TILE = 96;
    private static final double GRAIN_OPACITY = 0.035;

    private @Nullable BufferedImage picture;
    private Colors colors = DARK;

    static double rimWidth(Dimension table) {
        return Math.min(table.width, table.height) * RIM_SHARE;
    }

    void paint(Pen pen, Dimension size) {
        Colors wanted = Theme.colors().equals(Palette.DARK) ? DARK : LIGHT;
        if (picture == null
                || !wanted.equals(colors)
                || !size.equals(new Dimension(picture.getWidth(), picture.getHeight()))) {
            colors = wanted;
            picture = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_ARGB_PRE);
            try (Pen onPicture = new Pen(picture.getGraphics())) {
                drawRim(onPicture, size);
                drawFelt(onPicture, size);
            }
        }
        pen.graphics().drawImage(picture, 0, 0, null);
    }

    private void drawRim(Pen pen, Dimension size) {
        double rim = rimWidth(size);
        pen.fill(new GradientPaint(0, 0, colors.litWood(), 0, size.height, colors.wood()), inset(size, 0));
        pen.outline(Palette.fade(Color.WHITE, SHEEN / 2), inset(size, 2 * SHEEN), rim * 2 * SHEEN);
        pen.outline(Palette.fade(SHADE, 2 * SHEEN), inset(size, LINE / 2), rim * LINE);
        pen.outline(Palette.mix(GOLD, colors.wood(), SHEEN), inset(size, 1), rim * LINE * 2);
    }

    private void drawFelt(Pen pen, Dimension size) {
        double rim = rimWidth(size);
        Shape cloth = inset(size, 1);
        Rectangle lamp = new Rectangle(size);
        lamp.grow((int) (size.width * LIGHT_SPREAD / 2), (int) (size.height * LIGHT_SPREAD));
        Color[] greens = {colors.litFelt(), colors.felt()};
        pen.fill(new RadialGradientPaint(lamp, new float[] {0, 1}, greens, CycleMethod.NO_CYCLE), cloth);
        pen.fill(grain(), cloth);
        for (int layer = 1; layer <= SHADOW_LAYERS; layer++) {
            double depth = SHADOW_DEPTH * layer / SHADOW_LAYERS;
            pen.outline(Palette.fade(SHADE, SHADOW_OPACITY), inset(size, 1 + depth / 2), rim * depth);
        }
        pen.outline(Palette.fade(GOLD, SHEEN), inset(size, STITCHING), rim * LINE);
    }

    /** Returns faint light and dark specks, which make a flat green look like cloth. */
    private static Paint grain() {
        BufferedImage tile = new BufferedImage(GRAIN_TILE, GRAIN_TILE, BufferedImage.TYPE_INT_ARGB);
        Random random = new Random(0);
        for (int y = 0; y < GRAIN_TILE; y++) {
            for (int x = 0; x < GRAIN_TILE; x++) {
                Color speck = random.nextBoolean() ? Color.WHITE : Color.BLACK;
                tile.setRGB(
                        x,
                        y,
                        Palette.fade(speck, random.nextDouble(GRAIN_OPACITY)).getRGB());
            }
        }
        return new TexturePaint(tile, new Rectangle(GRAIN_TILE, GRAIN_TILE));
    }

    /** Returns the table's outline, moved inwards by a number of rim widths. */
    private static Shape inset(Dimension size, double rims) {
        double rim = rimWidth(size);
        double by = rim * rims;
        Rectangle2D box = new Rectangle2D.Double(by, by, size.width - 2 * by, size.height - 2 * by);
        return Pen.rounded(box, rim * CORNER - by);
    }

    private record Colors(Color litFelt, Color felt, Color litWood, Color wood) {}
}
