package wellplayed.faceup.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import javax.swing.JPanel;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** A small sign on the table. It is either dark, with a name and a number, or brass, with a few words. */
final class Plaque extends JPanel {
    private static final Color DARK_BRASS = new Color(0xD4A440);
    private static final Color ENGRAVING = new Color(0x33220A);
    private static final double SHADE_OPACITY = 0.5;
    private static final int SMALLEST_TEXT = 12;

    /** The sizes of the texts and the space at each end, as shares of the plaque's height. */
    private static final double NAME_SIZE = 0.42;

    private static final double NUMBER_SIZE = 0.62;
    private static final double PADDING = 0.45;

    private final String words;
    private final String number;

    private Plaque(String words, String number) {
        this.words = words;
        this.number = number;
        setOpaque(false);
        Widgets.named(this, (words + " " + number).strip());
    }

    static Plaque figure(String nameKey, int value) {
        return new Plaque(Text.get(nameKey), String.valueOf(value));
    }

    static Plaque brass(String words) {
        return new Plaque(words, "");
    }

    /** Returns the width that the words need in the smallest type. The table decides the height. */
    @Override
    public Dimension getPreferredSize() {
        Font font = Theme.font(Font.BOLD, UIScale.scale(SMALLEST_TEXT));
        return new Dimension(getFontMetrics(font).stringWidth(words) + 2 * UIScale.scale(Widgets.WIDE_GAP), 0);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            Dimension size = pen.sizeOf(this);
            Shape plate = Pen.rounded(new Rectangle(size), size.height / 2.0);
            double padding = size.height * PADDING;
            Rectangle2D box = new Rectangle2D.Double(padding, 0, size.width - 2 * padding, size.height);
            double textSize = Math.max(pen.pixels(SMALLEST_TEXT), size.height * NAME_SIZE);
            if (number.isEmpty()) {
                pen.fill(new GradientPaint(0, 0, FeltPainter.GOLD, 0, size.height, DARK_BRASS), plate);
                pen.write(words, Pen.Ink.bold(ENGRAVING, textSize), box, Pen.Align.CENTER);
            } else {
                pen.fill(Palette.fade(FeltPainter.SHADE, SHADE_OPACITY), plate);
                pen.write(words, Pen.Ink.plain(FeltPainter.CHALK, textSize), box, Pen.Align.LEFT);
                pen.write(number, Pen.Ink.bold(FeltPainter.GOLD, size.height * NUMBER_SIZE), box, Pen.Align.RIGHT);
            }
        }
    }
}
