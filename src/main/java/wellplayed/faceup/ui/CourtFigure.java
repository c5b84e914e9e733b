package wellplayed.faceup.ui;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import wellplayed.faceup.FaceUpCard;
import wellplayed.theme.Pen;

/** Draws the upper half of a Jack, Queen or King. Shapes are given as in {@link Emblems}, on a card 100 wide. */
record CourtFigure(Pen pen, double width) {
    private static final double CARD_WIDTH = 100;
    private static final Color SKIN = new Color(0xF8DCBC);
    private static final Color BROWN = new Color(0x7A4A24);
    private static final Color GREY = new Color(0xA4A9B8);
    private static final Color DARK_ROBE = new Color(0x2B3F73);
    private static final Shape ROBE = Emblems.mirrored(new int[][] {{0, -19}, {14, -19, 24, -15, 25, 1}, {0, 1}});
    private static final Shape COLLAR = Emblems.mirrored(new int[][] {{0, -20}, {15, -17}, {12, -10, 5, -7, 0, -4}});
    private static final Shape HEAD =
            Emblems.mirrored(new int[][] {{0, -39}, {10, -39, 10, -30, 9, -27}, {8, -21, 4, -18, 0, -18}});
    private static final Shape LONG_HAIR =
            Emblems.mirrored(new int[][] {{0, -40}, {14, -42, 12, -28, 17, -19}, {12, -14, 6, -17, 0, -18}});
    private static final Shape SHORT_HAIR =
            Emblems.mirrored(new int[][] {{0, -40}, {12, -41, 13, -32, 12, -24}, {0, -24}});
    private static final Shape BEARD =
            Emblems.mirrored(new int[][] {{0, -25}, {4, -26, 7, -24, 10, -28}, {10, -19, 4, -15, 0, -11}});
    private static final Shape EYES =
            Emblems.mirrored(new int[][] {{2, -30}, {3, -32, 5, -32, 6, -30}, {5, -29, 3, -29, 2, -30}});
    private static final Shape LIPS = Emblems.mirrored(new int[][] {{0, -23}, {3, -24}, {2, -22, 1, -21, 0, -21}});

    /** Draws the figure under its hat. */
    void draw(FaceUpCard card, Shape hat) {
        boolean king = card.getValue() == FaceUpCard.KING;
        boolean queen = card.getValue() == FaceUpCard.KING - 1;
        Color robe = card.isRedCard() ? CardPainter.RED : DARK_ROBE;
        fill(robe, ROBE);
        fill(CardPainter.GOLD, COLLAR);
        fill(king ? GREY : BROWN, queen ? LONG_HAIR : SHORT_HAIR);
        fill(SKIN, HEAD);
        if (king) {
            fill(GREY, BEARD);
        }
        fill(CardPainter.BLACK, EYES);
        fill(CardPainter.RED, LIPS);
        pen.fill(king || queen ? CardPainter.GOLD : robe, hat);
    }

    private void fill(Color color, Shape shape) {
        double scale = width / CARD_WIDTH;
        pen.fill(color, AffineTransform.getScaleInstance(scale, scale).createTransformedShape(shape));
    }
}
