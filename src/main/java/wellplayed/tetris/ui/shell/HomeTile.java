package wellplayed.tetris.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import javax.swing.JButton;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.board.WellPainter;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** A button of the home screen: a brick, a name, one line that says what it is, and the player's best. */
final class HomeTile extends JButton {
    private static final Dimension SIZE = new Dimension(280, 54);
    private static final double BRICK_CELL = 10;
    private static final double BRICK_ROOM = 68;
    private static final double NAME_SIZE = 17;
    private static final double LINE_SIZE = 13;
    private static final double NAME_RISE = 10;
    private static final double LINE_DROP = 12;

    private final Tiles tiles;
    private final Shape emblem;
    private final String name;
    private final String line;
    private String best = "";

    /** Makes the tile whose texts have the keys {@code key} and {@code key.line}. */
    HomeTile(String key, Shape emblem, Tiles tiles, Runnable action) {
        this.tiles = tiles;
        this.emblem = emblem;
        this.name = Text.get(key);
        this.line = Text.get(key + ".line");
        Widgets.styled(Widgets.named(this, name), "tile");
        setPreferredSize(UIScale.scale(SIZE));
        addActionListener(event -> action.run());
        setBest(Optional.empty());
    }

    void setBest(Optional<String> result) {
        best = result.map(value -> Text.get("home.best", value)).orElse("");
        getAccessibleContext().setAccessibleDescription((line + " " + best).strip());
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        try (Pen pen = new Pen(graphics)) {
            Dimension size = pen.sizeOf(this);
            double left = pen.pixels(BRICK_ROOM);
            double width = size.width - left - pen.pixels(Widgets.WIDE_GAP);
            new WellPainter(tiles)
                    .drawPreview(pen, emblem, emblem.color(), new Rectangle2D.Double(0, 0, left, size.height), (int)
                            pen.pixels(BRICK_CELL));
            Rectangle2D top = new Rectangle2D.Double(left, -pen.pixels(NAME_RISE), width, size.height);
            pen.write(name, Pen.Ink.bold(Theme.colors().text(), pen.pixels(NAME_SIZE)), top, Pen.Align.LEFT);
            pen.write(best, Pen.Ink.bold(Theme.colors().accent(), pen.pixels(LINE_SIZE)), top, Pen.Align.RIGHT);
            pen.write(
                    line,
                    Pen.Ink.plain(Theme.colors().muted(), pen.pixels(LINE_SIZE)),
                    new Rectangle2D.Double(left, pen.pixels(LINE_DROP), width, size.height),
                    Pen.Align.LEFT);
        }
    }
}
