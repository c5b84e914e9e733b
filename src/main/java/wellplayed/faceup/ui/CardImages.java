package wellplayed.faceup.ui;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import wellplayed.faceup.FaceUpCard;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;

/** The pictures of one card at one width in device pixels. They are drawn once, so that moving a card is cheap. */
record CardImages(int width, BufferedImage face, BufferedImage back, BufferedImage shadow, BufferedImage glow) {
    /** How far a shadow or a glow reaches, as a share of the card's width. */
    private static final double BLUR = 0.08;

    private static final int BLUR_LAYERS = 10;
    private static final double SHADOW_OPACITY = 0.075;
    private static final double GLOW_OPACITY = 0.16;

    static CardImages of(FaceUpCard card, int number, int width) {
        return new CardImages(
                width,
                draw(width, painter -> painter.drawFace(card)),
                draw(width, painter -> painter.drawBack(String.valueOf(number))),
                draw(width, painter -> blur(painter, Palette.fade(FeltPainter.SHADE, SHADOW_OPACITY))),
                draw(width, painter -> blur(painter, Palette.fade(FeltPainter.GOLD, GLOW_OPACITY))));
    }

    /** Stacks faint outlines of growing size, which gives a soft edge. */
    private static void blur(CardPainter painter, Color faint) {
        for (int layer = -2; layer < BLUR_LAYERS; layer++) {
            painter.pen().fill(faint, painter.outline(BLUR * layer / BLUR_LAYERS));
        }
    }

    private static BufferedImage draw(int width, Consumer<CardPainter> drawing) {
        int centreX = (int) (width * (1 / 2.0 + BLUR)) + 1;
        int centreY = (int) (width * (CardPainter.ASPECT / 2 + BLUR)) + 1;
        BufferedImage image = new BufferedImage(2 * centreX, 2 * centreY, BufferedImage.TYPE_INT_ARGB_PRE);
        try (Pen pen = new Pen(image.getGraphics())) {
            pen.graphics().translate(centreX, centreY);
            drawing.accept(new CardPainter(pen, width));
        }
        return image;
    }
}
