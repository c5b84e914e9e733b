package wellplayed.theme;

import com.formdev.flatlaf.util.UIScale;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Toolkit;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.swing.JComponent;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;

/** Draws in device pixels, so that edges stay sharp at 150% and 200% scaling. Close it to release its graphics. */
public final class Pen implements AutoCloseable {
    /** The circles that {@link #fillRounded} draws as corners, cached by colour and radius. */
    private static final Map<List<Integer>, Image> DISCS = new ConcurrentHashMap<>();

    private static boolean flushPending;

    private final Graphics2D graphics;
    private final double scale;

    public Pen(Graphics target) {
        graphics = (Graphics2D) target.create();
        flushAfterPainting();
        AffineTransform transform = graphics.getTransform();
        scale = transform.getScaleX();
        graphics.setTransform(AffineTransform.getTranslateInstance(
                (double) Math.round(transform.getTranslateX()), (double) Math.round(transform.getTranslateY())));
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    /**
     * Has the frame sent to the screen as soon as Swing has finished it. On X11, drawing otherwise waits in a buffer
     * until some other event flushes it, so frames arrive late and in bursts.
     */
    private static void flushAfterPainting() {
        if (SwingUtilities.isEventDispatchThread() && !flushPending) {
            flushPending = true;
            SwingUtilities.invokeLater(() -> {
                flushPending = false;
                Toolkit.getDefaultToolkit().sync();
            });
        }
    }

    public Graphics2D graphics() {
        return graphics;
    }

    /** Returns a component's size in device pixels. */
    public Dimension sizeOf(Component component) {
        return scaled(component, scale);
    }

    /** Returns the number of device pixels in one unit of a component's coordinates. */
    public static double scaleOf(Component component) {
        GraphicsConfiguration screen = component.getGraphicsConfiguration();
        return screen == null ? 1 : screen.getDefaultTransform().getScaleX();
    }

    /** Returns a component's size in device pixels, for callers that are not painting and so have no pen. */
    public static Dimension sizeOnScreen(Component component) {
        return scaled(component, scaleOf(component));
    }

    /** Paints a component and sends the result to the screen at once, without waiting for Swing's next frame. */
    public static void paintNow(JComponent component) {
        if (component.isShowing()) {
            RepaintManager.currentManager(component).markCompletelyClean(component);
            component.paintImmediately(0, 0, component.getWidth(), component.getHeight());
            component.getToolkit().sync();
        }
    }

    private static Dimension scaled(Component component, double scale) {
        return new Dimension(
                (int) Math.ceil(component.getWidth() * scale), (int) Math.ceil(component.getHeight() * scale));
    }

    /** Converts an unscaled length, such as a font size, to device pixels. */
    public double pixels(double length) {
        return length * scale * UIScale.getUserScaleFactor();
    }

    public void fill(Color color, int x, int y, int width, int height) {
        graphics.setColor(color);
        graphics.fillRect(x, y, width, height);
    }

    /** Fills a rectangle with sharp edges, which is much faster than filling it as a shape. */
    public void fill(Color color, Rectangle box) {
        fill(color, box.x, box.y, box.width, box.height);
    }

    /** Fills a shape with smooth edges. */
    public void fill(Paint paint, java.awt.Shape shape) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setPaint(paint);
        graphics.fill(shape);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
    }

    /** Draws a shape's outline with smooth edges. */
    public void outline(Paint paint, java.awt.Shape shape, double thickness) {
        BasicStroke stroke = new BasicStroke((float) thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
        fill(paint, stroke.createStrokedShape(shape));
    }

    /** Draws a sharp frame just inside a rectangle. */
    public void frame(Color color, Rectangle box, int thickness) {
        fill(color, box.x, box.y, box.width, thickness);
        fill(color, box.x, box.y + box.height - thickness, box.width, thickness);
        fill(color, box.x, box.y + thickness, thickness, box.height - 2 * thickness);
        fill(color, box.x + box.width - thickness, box.y + thickness, thickness, box.height - 2 * thickness);
    }

    /** Returns a rectangle with round corners. */
    public static RoundRectangle2D rounded(Rectangle2D box, double radius) {
        return new RoundRectangle2D.Double(
                box.getX(), box.getY(), box.getWidth(), box.getHeight(), 2 * radius, 2 * radius);
    }

    /** Fills a rounded box with an opaque colour. Only the corners are antialiased, as that is slow on large areas. */
    public void fillRounded(Color color, Rectangle box, int radius) {
        fill(color, box.x, box.y + radius, box.width, box.height - 2 * radius);
        fill(color, box.x + radius, box.y, box.width - 2 * radius, radius);
        fill(color, box.x + radius, box.y + box.height - radius, box.width - 2 * radius, radius);
        Image disc = disc(color, Math.max(1, radius));
        for (int x : List.of(box.x, box.x + box.width - 2 * radius)) {
            for (int y : List.of(box.y, box.y + box.height - 2 * radius)) {
                graphics.drawImage(disc, x, y, null);
            }
        }
    }

    private static Image disc(Color color, int radius) {
        return DISCS.computeIfAbsent(List.of(color.getRGB(), radius), key -> {
            BufferedImage disc = new BufferedImage(2 * radius, 2 * radius, BufferedImage.TYPE_INT_ARGB_PRE);
            try (Pen pen = new Pen(disc.getGraphics())) {
                pen.fill(color, new Ellipse2D.Double(0, 0, 2 * radius, 2 * radius));
            }
            return disc;
        });
    }

    /**
     * Draws one line of text, centred vertically in a box, and returns its width. Text that is too wide is shrunk to
     * fit, never cut off.
     */
    @CanIgnoreReturnValue
    public double write(String text, Ink ink, Rectangle2D box, Align align) {
        Font font = Theme.font(ink.style(), (float) Math.max(1, Math.rint(ink.size())));
        double width =
                font.getStringBounds(text, graphics.getFontRenderContext()).getWidth();
        if (width > box.getWidth()) {
            font = Theme.font(ink.style(), (float) Math.max(1, Math.floor(font.getSize2D() * box.getWidth() / width)));
            width = font.getStringBounds(text, graphics.getFontRenderContext()).getWidth();
        }
        final double capitalHeight = 0.71;
        double x = box.getX() + (box.getWidth() - width) * align.ordinal() / 2;
        double baseline = box.getCenterY() + font.getSize2D() * capitalHeight / 2;
        graphics.setFont(font);
        graphics.setColor(ink.color());
        graphics.drawString(text, (int) Math.round(x), (int) Math.round(baseline));
        return width;
    }

    @Override
    public void close() {
        graphics.dispose();
    }

    /** The horizontal alignment of a text in its box. */
    public enum Align {
        LEFT,
        CENTER,
        RIGHT
    }

    /** The colour, font style and size of a text. The size is in device pixels. */
    public record Ink(Color color, int style, double size) {
        public static Ink plain(Color color, double size) {
            return new Ink(color, Font.PLAIN, size);
        }

        public static Ink bold(Color color, double size) {
            return new Ink(color, Font.BOLD, size);
        }
    }
}
