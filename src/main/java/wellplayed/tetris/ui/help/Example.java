package wellplayed.tetris.ui.help;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** A worked example: a result in large type, whose text key is {@code key}, above its reason, {@code key.why}. */
record Example(String key) implements Picture {
    @Override
    public void paint(Pen pen, Rectangle box, Tiles tiles) {
        double size = pen.pixels(Theme.TEXT_SIZE);
        Rectangle2D.Double line = new Rectangle2D.Double(box.x, box.getCenterY() - 2 * size, box.width, 2 * size);
        pen.write(Text.get(key), Pen.Ink.bold(Theme.colors().accent(), 2 * size), line, Pen.Align.CENTER);
        line.y = box.getCenterY();
        pen.write(Text.get(key + ".why"), Pen.Ink.plain(Theme.colors().muted(), size), line, Pen.Align.CENTER);
    }
}
