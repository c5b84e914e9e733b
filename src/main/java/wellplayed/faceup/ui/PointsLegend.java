package wellplayed.faceup.ui;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.geom.Rectangle2D;
import java.util.List;
import javax.swing.JPanel;
import wellplayed.faceup.CardNotation;
import wellplayed.faceup.FaceUpCard;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** Illustrates the rules with a few small cards and their points. It stays empty where there is no room for them. */
final class PointsLegend extends JPanel {
    private static final List<FaceUpCard> EXAMPLES = CardNotation.parse("AH KD 7H 2D 2C 7S KC AS");
    private static final int NARROWEST_CARD = 20;
    private static final int WIDEST_CARD = 44;

    PointsLegend() {
        setOpaque(false);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            Dimension size = pen.sizeOf(this);
            double textSize = pen.pixels(Theme.TEXT_SIZE);
            double width = Math.min(pen.pixels(WIDEST_CARD), (size.height - 2 * textSize - 2) / CardPainter.ASPECT);
            if (width < pen.pixels(NARROWEST_CARD)) {
                return;
            }
            double pitch = width + 2 * textSize;
            pen.graphics().translate((size.width - pitch * (EXAMPLES.size() - 1)) / 2, size.height / 2.0 - textSize);
            Rectangle2D below = new Rectangle2D.Double(-pitch / 2, width * CardPainter.ASPECT / 2, pitch, 2 * textSize);
            for (FaceUpCard card : EXAMPLES) {
                new CardPainter(pen, width).drawMiniature(card);
                Color color = card.isRedCard()
                        ? Theme.colors().text()
                        : Theme.colors().muted();
                String points = Text.get("card.counts", card.getSignedPoints());
                pen.write(points, Pen.Ink.bold(color, textSize), below, Pen.Align.CENTER);
                pen.graphics().translate(pitch, 0);
            }
        }
    }
}
