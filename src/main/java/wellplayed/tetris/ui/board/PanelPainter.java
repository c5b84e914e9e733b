package wellplayed.tetris.ui.board;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Well;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Pen.Align;
import wellplayed.theme.Pen.Ink;
import wellplayed.theme.Theme;

/** Draws cards down a column, each below the previous one. The size constants are in the layout's units. */
final class PanelPainter {
    private static final double CORNER = 0.3;
    private static final double PADDING = 0.38;
    private static final double GAP = 0.32;
    private static final double CAPTION_SIZE = 0.42;
    private static final double CAPTION_HEIGHT = 0.66;
    private static final double FIRST_VALUE_SIZE = 1.15;
    private static final double FIRST_VALUE_HEIGHT = 1.45;
    private static final double VALUE_SIZE = 0.62;
    private static final double STAT_HEIGHT = 0.98;
    private static final double PREVIEW_CELL = 0.85;
    private static final double LATER_PREVIEW_CELL = 0.68;

    /** The height of a preview's slot, in its own cells. */
    private static final double PREVIEW_ROWS = 2.7;

    /** No text is smaller than this many pixels, before scaling, unless it would not fit. */
    private static final double SMALLEST_TEXT = 9;

    private static final double KEY_SIZE = 0.4;
    private static final double KEY_HEIGHT = 0.66;
    private static final double SMALLEST_KEY_LINE = 11;

    private final Pen pen;
    private final Rectangle column;
    private final double unit;
    private final Palette colors = Theme.colors();
    private double y;

    PanelPainter(Pen pen, Rectangle column, double unit) {
        this.pen = pen;
        this.column = column;
        this.unit = unit;
        this.y = column.y;
    }

    /** Draws a card of stats, with the first value larger than the others. {@code onTip} gets each stat's place. */
    void drawStats(List<Stat> stats, BiConsumer<Rectangle2D, String> onTip) {
        if (stats.isEmpty()) {
            return;
        }
        beginCard(CAPTION_HEIGHT + FIRST_VALUE_HEIGHT + (stats.size() - 1) * STAT_HEIGHT);
        Stat first = stats.get(0);
        Rectangle2D caption = drawCaption(first.name(), colors.muted());
        Rectangle2D value = nextStrip(FIRST_VALUE_HEIGHT);
        pen.write(first.value(), Ink.bold(colors.accent(), unit * FIRST_VALUE_SIZE), value, Align.LEFT);
        onTip.accept(caption.createUnion(value), first.tip());
        drawLines(stats.subList(1, stats.size()), colors.text(), onTip);
        endCard();
    }

    /** Draws the card of a back-to-back chain. Its figures turn gold while a surge is charged. */
    void drawChain(ChainCard card, BiConsumer<Rectangle2D, String> onTip) {
        beginCard(CAPTION_HEIGHT + card.stats().size() * STAT_HEIGHT);
        drawCaption(card.caption(), colors.gold());
        drawLines(card.stats(), card.charged() ? colors.gold() : colors.text(), onTip);
        endCard();
    }

    private void drawLines(List<Stat> stats, Color valueColor, BiConsumer<Rectangle2D, String> onTip) {
        for (Stat stat : stats) {
            Rectangle2D line = nextStrip(STAT_HEIGHT);
            drawPair(
                    stat,
                    Ink.plain(colors.muted(), small(CAPTION_SIZE)),
                    Ink.bold(valueColor, unit * VALUE_SIZE),
                    line);
            onTip.accept(line, stat.tip());
        }
    }

    /** Draws a card with {@code slots} previews, of which the first is the largest. {@code name} stands by the caption. */
    void drawBricks(String caption, String name, List<Shape> shapes, int slots, WellPainter painter, boolean grey) {
        beginCard(CAPTION_HEIGHT + PREVIEW_ROWS * (PREVIEW_CELL + (slots - 1) * LATER_PREVIEW_CELL));
        pen.write(
                name, Ink.plain(colors.text(), small(CAPTION_SIZE)), drawCaption(caption, colors.muted()), Align.RIGHT);
        for (int i = 0; i < slots; i++) {
            double cell = i == 0 ? PREVIEW_CELL : LATER_PREVIEW_CELL;
            Rectangle2D box = nextStrip(PREVIEW_ROWS * cell);
            if (i < shapes.size()) {
                int color = grey ? Well.GARBAGE : shapes.get(i).color();
                painter.drawPreview(pen, shapes.get(i), color, box, (int) (unit * cell));
            }
        }
        endCard();
    }

    /** Draws a card of keys. Each stat's name is an action, and its value is the key. */
    void drawKeys(List<Stat> keys) {
        if (unit * KEY_HEIGHT < pen.pixels(SMALLEST_KEY_LINE)) {
            return; // Help has the keys too, and is easier to read than lines this small.
        }
        beginCard(keys.size() * KEY_HEIGHT);
        for (Stat key : keys) {
            drawPair(
                    key,
                    Ink.plain(colors.muted(), small(KEY_SIZE)),
                    Ink.bold(colors.text(), small(KEY_SIZE)),
                    nextStrip(KEY_HEIGHT));
        }
        endCard();
    }

    /** Returns the part of the column that no card has taken. */
    Rectangle2D rest() {
        return new Rectangle2D.Double(column.x, y, column.width, column.getMaxY() - y);
    }

    /** Writes a name on the left of a line and its value on the right. The value may take what the name leaves. */
    private void drawPair(Stat stat, Ink nameInk, Ink valueInk, Rectangle2D line) {
        double taken = pen.write(stat.name(), nameInk, line, Align.LEFT) + unit * GAP;
        Rectangle2D rest =
                new Rectangle2D.Double(line.getX() + taken, line.getY(), line.getWidth() - taken, line.getHeight());
        pen.write(stat.value(), valueInk, rest, Align.RIGHT);
    }

    @CanIgnoreReturnValue
    private Rectangle2D drawCaption(String caption, Color color) {
        Rectangle2D line = nextStrip(CAPTION_HEIGHT);
        pen.write(caption.toUpperCase(Locale.ROOT), Ink.bold(color, small(CAPTION_SIZE)), line, Align.LEFT);
        return line;
    }

    private void beginCard(double contentHeight) {
        Rectangle card = new Rectangle(column.x, (int) y, column.width, (int) (unit * (contentHeight + 2 * PADDING)));
        pen.fillRounded(colors.surface(), card, (int) (unit * CORNER));
        y += unit * PADDING;
    }

    private double small(double size) {
        return Math.max(unit * size, pen.pixels(SMALLEST_TEXT));
    }

    private void endCard() {
        y += unit * (PADDING + GAP);
    }

    /** Returns the next horizontal strip of the card, and moves down past it. */
    private Rectangle2D.Double nextStrip(double height) {
        double padding = unit * PADDING;
        var strip = new Rectangle2D.Double(column.x + padding, y, column.width - 2 * padding, unit * height);
        y += unit * height;
        return strip;
    }
}
