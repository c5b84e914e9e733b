package wellplayed.tetris.ui.help;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import javax.swing.JPanel;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.theme.Pen;

/** Shows a {@link Picture}. The text beside it says the same, so it has nothing for a screen reader. */
final class PictureView extends JPanel {
    private static final Dimension SIZE = new Dimension(236, 84);

    private final Picture picture;
    private final Tiles tiles;

    PictureView(Picture picture, Tiles tiles) {
        this.picture = picture;
        this.tiles = tiles;
        setOpaque(false);
        setPreferredSize(UIScale.scale(SIZE));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            Dimension size = pen.sizeOf(this);
            int height = Math.min(size.height, (int) pen.pixels(SIZE.height));
            picture.paint(pen, new Rectangle(0, (size.height - height) / 2, size.width, height), tiles);
        }
    }
}
