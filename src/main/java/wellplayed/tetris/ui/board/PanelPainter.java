package wellplayed.tetris.ui.board;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Locale;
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
    private static final double PADDING = 0.45;
    private static final double GAP = 0.45;
    private static final double CAPTION_SIZE = 0.43;
    private static final double CAPTION_HEIGHT = 0.7;
    private static final double FIRST_VALUE_SIZE = 1.15;
    private static final double VALUE_SIZE = 0.85;
    private static final double STAT_HEIGHT = 1.85;
    private static final double STAT_GAP = 0.4;
    private static final double PREVIEW_CELL = 0.85;
    private static final double PREVIEW_HEIGHT = 2.5;
    private static final double LEGEND_HEIGHT = 0.85;
    private static final double KEY_SHARE = 0.4;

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

    /** Draws a card of stats, with the first value larger than the others. */
    void drawStats(List<Stat> stats) {
        beginCard(stats.size() * (STAT_HEIGHT + STAT_GAP) - STAT_GAP);
        Ink ink = Ink.bold(colors.accent(), unit * FIRST_VALUE_SIZE);
        for (Stat stat : stats) {
            drawCaption(stat.name());
            pen.write(stat.value(), ink, nextStrip(STAT_HEIGHT - CAPTION_HEIGHT), Align.LEFT);
            ink = Ink.bold(colors.text(), unit * VALUE_SIZE);
            y += unit * STAT_GAP;
        }
        y -= unit * STAT_GAP;
        endCard();
    }

    /** Draws a card with {@code slots} brick previews, and the first brick's name beside the caption. */
    void drawBricks(String caption, List<Shape> shapes, int slots, WellPainter painter, boolean grey) {
        beginCard(CAPTION_HEIGHT + slots * PREVIEW_HEIGHT);
        Rectangle2D heading = drawCaption(caption);
        if (!shapes.isEmpty()) {
            pen.write(shapes.get(0).title(), Ink.plain(colors.text(), unit * CAPTION_SIZE), heading, Align.RIGHT);
        }
        for (int i = 0; i < slots; i++) {
            Rectangle2D box = nextStrip(PREVIEW_HEIGHT);
            if (i < shapes.size()) {
                int color = grey ? Well.GARBAGE : shapes.get(i).color();
                painter.drawPreview(pen, shapes.get(i), color, box, (int) (unit * PREVIEW_CELL));
            }
        }
        endCard();
    }

    /** Draws a card of keys. Each stat's name is an action, and its value is the key. */
    void drawLegend(List<Stat> keys) {
        beginCard(keys.size() * LEGEND_HEIGHT);
        Ink nameInk = Ink.plain(colors.muted(), unit * CAPTION_SIZE);
        Ink keyInk = Ink.bold(colors.text(), unit * CAPTION_SIZE);
        for (Stat key : keys) {
            Rectangle2D.Double line = nextStrip(LEGEND_HEIGHT);
            double split = line.width * (1 - KEY_SHARE);
            Rectangle2D keyBox = new Rectangle2D.Double(line.x + split, line.y, line.width - split, line.height);
            pen.write(key.name(), nameInk, new Rectangle2D.Double(line.x, line.y, split, line.height), Align.LEFT);
            pen.write(key.value(), keyInk, keyBox, Align.RIGHT);
        }
        endCard();
    }

    private Rectangle2D drawCaption(String caption) {
        Rectangle2D line = nextStrip(CAPTION_HEIGHT);
        pen.write(caption.toUpperCase(Locale.ROOT), Ink.bold(colors.muted(), unit * CAPTION_SIZE), line, Align.LEFT);
        return line;
    }

    private void beginCard(double contentHeight) {
        Rectangle card = new Rectangle(column.x, (int) y, column.width, (int) (unit * (contentHeight + 2 * PADDING)));
        pen.fillRounded(colors.surface(), card, (int) (unit * CORNER));
        y += unit * PADDING;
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
