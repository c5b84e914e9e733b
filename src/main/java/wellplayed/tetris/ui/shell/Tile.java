package wellplayed.tetris.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/**
 * A button of the home screen, with a picture, a name, a description and the player's best result. A wide tile has its
 * picture at the left, and a narrow one at the top. The description shows where it fits, and is always the tooltip.
 */
final class Tile extends JButton {
    private static final int PADDING = 12;
    private static final int TIGHT_PADDING = 9;
    private static final int LARGEST_BADGE = 48;
    private static final double NAME_SIZE = 15;
    private static final double FEATURED_NAME_SIZE = 24;
    private static final double SMALL_SIZE = 12;
    private static final double TAG_SIZE = 11;
    private static final double LINE_SPACING = 1.3;
    private static final double TINT = 0.2;
    private static final int CORNER = 8;

    /** A tile that is this many times as wide as it is high has its picture at the left. */
    private static final double WIDE = 2.4;

    /** Below this height, a tile saves on padding. */
    private static final int ROOMY_HEIGHT = 110;

    private final Art art;
    private final Tiles cells;
    private String line;
    private String title;
    private String tag = "";
    private Optional<String> best = Optional.empty();
    private Optional<JComponent> options = Optional.empty();

    Tile(String key, Art art, Tiles cells, Runnable action) {
        this.art = art;
        this.cells = cells;
        title = Text.get(key);
        line = Text.get(key + ".line");
        Widgets.styled(Widgets.named(this, title), "tile");
        setLayout(null);
        setToolTipText(line);
        addActionListener(event -> action.run());
        setBest(best);
    }

    /** Sets the name that is painted, if it should say more than the accessible name. */
    void setTitle(String title) {
        this.title = title;
    }

    void setLine(String description) {
        line = description;
        setToolTipText(line);
        setBest(best);
    }

    /** Sets a word that stands after the name, such as the rules of the tile's game. A narrow tile shows its initial. */
    void setTag(String word) {
        tag = word;
        setBest(best);
    }

    void setBest(Optional<String> result) {
        best = result;
        getAccessibleContext()
                .setAccessibleDescription(
                        String.join(" ", tag, line, bestLine()).strip());
        repaint();
    }

    /** Puts controls along the bottom of a wide tile, beside its picture. */
    void setOptions(JComponent controls) {
        options = Optional.of(controls);
        add(controls);
    }

    /** Returns the part of the tile above its options, which is where the arrow keys take it to be. */
    Rectangle face() {
        return new Rectangle(getWidth(), options.map(JComponent::getY).orElse(getHeight()));
    }

    @Override
    public void doLayout() {
        options.ifPresent(controls -> {
            int padding = UIScale.scale(padding());
            int height = controls.getPreferredSize().height;
            int left = getHeight() - UIScale.scale(2);
            controls.setBounds(left, getHeight() - padding - height, getWidth() - left - padding, height);
        });
    }

    private int padding() {
        return getHeight() < UIScale.scale(ROOMY_HEIGHT) ? TIGHT_PADDING : PADDING;
    }

    private String bestLine() {
        return best.map(value -> Text.get("home.best", value)).orElse("");
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        try (Pen pen = new Pen(graphics)) {
            Rectangle box = new Rectangle(pen.sizeOf(this));
            paintGlow(pen, box);
            int padding = (int) pen.pixels(padding());
            box.grow(-padding, -padding);
            if (art.isLarge() || getWidth() > WIDE * getHeight()) {
                paintWide(pen, box, padding);
            } else {
                paintUpright(pen, box);
            }
        }
    }

    /** Lets the picture's colour shine from the top left corner into the tile. */
    private void paintGlow(Pen pen, Rectangle box) {
        Color color = art.color(cells);
        Rectangle inside = new Rectangle(box);
        int focusRing = (int) pen.pixels(2);
        inside.grow(-focusRing, -focusRing);
        // The glow is too faint to need smooth edges, which are slow to paint on a large area.
        pen.graphics()
                .setPaint(new GradientPaint(
                        0, 0, Palette.fade(color, TINT), box.height, box.height, Palette.fade(color, 0)));
        pen.graphics().fill(Pen.rounded(inside, pen.pixels(CORNER)));
    }

    private void paintWide(Pen pen, Rectangle box, int padding) {
        int side = art.isLarge()
                ? Math.min(box.height, box.width / 2 - 2 * padding)
                : Math.min(box.height, (int) pen.pixels(LARGEST_BADGE));
        art.paint(pen, new Rectangle(box.x, box.y + (box.height - side) / 2, side, side), cells);
        int bottom = box.y
                + box.height
                - options.map(controls -> (int) (controls.getHeight() * Pen.scaleOf(this)))
                        .orElse(0);
        Rectangle words = new Rectangle(box.x + side + padding, box.y, box.width - side - padding, bottom - box.y);
        List<Line> lines = new ArrayList<>(List.of(nameLine(pen)));
        Pen.Ink small = smallInk(pen);
        Pen.Ink accent = Pen.Ink.bold(Theme.colors().accent(), small.size());
        Optional<Line> result = best.map(value -> new Line(bestLine(), accent));
        result.ifPresent(lines::add);
        List<Line> description = wrap(pen, small, words.width);
        if (height(lines) + height(description) <= words.height) {
            lines.addAll(1, description);
        }
        write(pen, lines, words, words.getCenterY() - height(lines) / 2);
    }

    private void paintUpright(Pen pen, Rectangle box) {
        List<Line> lines = new ArrayList<>(List.of(nameLine(pen)));
        Pen.Ink small = smallInk(pen);
        List<Line> description = wrap(pen, small, box.width);
        // Room is kept for two lines, so that the names in a row are level.
        double descriptionRoom = 2 * small.size() * LINE_SPACING;
        double wordsHeight = height(lines);
        if (box.height - wordsHeight - descriptionRoom >= pen.pixels(LARGEST_BADGE - PADDING)) {
            wordsHeight += descriptionRoom;
            lines.addAll(description.size() <= 2 ? description : List.of());
        }
        int side = (int) Math.min(pen.pixels(LARGEST_BADGE), box.height - wordsHeight - pen.pixels(2));
        art.paint(pen, new Rectangle(box.x, box.y, side, side), cells);
        write(pen, lines, box, box.getMaxY() - wordsHeight);
        best.ifPresent(value -> {
            double left = box.x + side + pen.pixels(2);
            double height = small.size() * LINE_SPACING;
            Rectangle2D.Double corner = new Rectangle2D.Double(left, box.y, box.getMaxX() - left, height);
            pen.write(Text.get("home.best", "").strip(), small, corner, Pen.Align.RIGHT);
            corner.y += height;
            pen.write(value, Pen.Ink.bold(Theme.colors().accent(), small.size()), corner, Pen.Align.RIGHT);
        });
    }

    private Line nameLine(Pen pen) {
        return new Line(
                title, Pen.Ink.bold(Theme.colors().text(), pen.pixels(art.isLarge() ? FEATURED_NAME_SIZE : NAME_SIZE)));
    }

    private Pen.Ink smallInk(Pen pen) {
        boolean roomy = art.isLarge() && padding() == PADDING;
        return Pen.Ink.plain(Theme.colors().muted(), pen.pixels(roomy ? Theme.TEXT_SIZE : SMALL_SIZE));
    }

    /** Breaks the description into lines of at most this width. */
    private List<Line> wrap(Pen pen, Pen.Ink ink, int width) {
        List<Line> lines = new ArrayList<>();
        String current = "";
        for (String word : line.split(" ", -1)) {
            String longer = (current + " " + word).strip();
            if (!current.isEmpty() && widthOf(pen, ink, longer) > width) {
                lines.add(new Line(current, ink));
                current = word;
            } else {
                current = longer;
            }
        }
        lines.add(new Line(current, ink));
        return lines;
    }

    /** Writes the lines, of which the first is the name, and the tag. */
    private void write(Pen pen, List<Line> lines, Rectangle box, double top) {
        Line name = lines.get(0);
        Pen.Ink tagInk = Pen.Ink.bold(Theme.colors().gold(), pen.pixels(TAG_SIZE));
        boolean fits = widthOf(pen, name.ink(), name.text()) + widthOf(pen, tagInk, " " + tag) <= box.width;
        String shown = fits || tag.isEmpty() ? tag : tag.substring(0, 1);
        pen.write(shown, tagInk, new Rectangle2D.Double(box.x, top, box.width, name.height()), Pen.Align.RIGHT);
        double y = top;
        for (Line each : lines) {
            pen.write(
                    each.text(),
                    each.ink(),
                    new Rectangle2D.Double(box.x, y, box.width, each.height()),
                    Pen.Align.LEFT);
            y += each.height();
        }
    }

    private static int widthOf(Pen pen, Pen.Ink ink, String text) {
        return pen.graphics()
                .getFontMetrics(Theme.font(ink.style(), (float) Math.rint(ink.size())))
                .stringWidth(text);
    }

    private static double height(List<Line> lines) {
        return lines.stream().mapToDouble(Line::height).sum();
    }

    private record Line(String text, Pen.Ink ink) {
        double height() {
            return ink.size() * LINE_SPACING;
        }
    }
}
