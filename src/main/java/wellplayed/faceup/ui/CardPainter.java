package wellplayed.faceup.ui;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import wellplayed.faceup.CardNotation;
import wellplayed.faceup.FaceUpCard;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;

/** Draws the face or the back of a card, centred on the origin. Lengths are fractions of the card's width. */
record CardPainter(Pen pen, double width) {
    /** A card's height divided by its width. */
    static final double ASPECT = 1.42;

    static final Color RED = new Color(0xD12F3F);
    static final Color BLACK = new Color(0x1D2130);
    static final Color GOLD = new Color(0xD6A232);

    private static final Color PAPER = new Color(0xFFFEFA);
    private static final Color SHADED_PAPER = new Color(0xF1EBDC);
    private static final Color SHADED_BACK = new Color(0x18306B);
    private static final Color BACK = new Color(0x2C55A8);
    private static final Color BACK_PATTERN = new Color(0x5C86DB);
    private static final Color EDGE = new Color(0, 0, 0, 70);
    private static final double CORNER = 0.07;
    private static final double HAIRLINE = 0.008;
    private static final double BACK_MARGIN = 0.055;
    private static final double LATTICE_PITCH = 0.135;
    private static final double MEDALLION = 0.42;
    private static final double INDEX_X = -0.375;
    private static final double INDEX_Y = -0.575;
    private static final double INDEX_SIZE = 0.19;
    private static final double INDEX_PIP = 0.125;
    private static final double INDEX_PIP_Y = -0.41;
    private static final double PIP = 0.185;
    private static final double PIP_COLUMN = 0.175;
    private static final double PIP_SPAN = 0.88;
    private static final double ACE_PIP = 0.5;
    private static final double COURT_WIDTH = 0.52;
    private static final double COURT_HEIGHT = 1.1;
    private static final double COURT_TINT = 0.07;
    private static final double HAT = 0.235;
    private static final double HAT_Y = -0.435;
    private static final double COURT_PIP = 0.14;
    private static final double COURT_BADGE = 0.21;
    private static final double MINIATURE_MARK = 0.58;

    /** For the cards 2 to 10, the number of pips (suit symbols) in each outer column. */
    private static final int[] OUTER_PIPS = {0, 0, 2, 2, 3, 3, 3, 4, 4};

    /** For the cards 2 to 10, the y position of each pip in the middle column, from -6 (top) to 6 (bottom). */
    private static final int[][] MIDDLE_PIPS = {{-6, 6}, {-6, 0, 6}, {}, {0}, {}, {-3}, {-3, 3}, {0}, {-4, 4}};

    private static final int PIP_HEIGHTS = 12;

    Shape outline(double grow) {
        return Pen.rounded(centred(1 + 2 * grow, ASPECT + 2 * grow), width * (CORNER + grow));
    }

    void drawFace(FaceUpCard card) {
        Color ink = card.isRedCard() ? RED : BLACK;
        drawPaper();
        Optional<Shape> hat = Emblems.hat(card, 0, width * HAT_Y, width * HAT);
        if (hat.isPresent()) {
            drawCourt(card, ink, hat.get());
        } else if (card.getValue() == FaceUpCard.ACE) {
            drawPip(card, ink, 0, 0, ACE_PIP);
        } else {
            drawPips(card, ink);
        }
        bothWaysUp(() -> drawIndex(card, ink));
    }

    /** Draws a face with only a large rank and suit, for a card that is too small for more. */
    void drawMiniature(FaceUpCard card) {
        Color ink = card.isRedCard() ? RED : BLACK;
        double mark = width * MINIATURE_MARK;
        pen.outline(EDGE, outline(0), 2);
        drawPaper();
        Rectangle2D upperHalf = new Rectangle2D.Double(-width / 2, -mark, width, mark);
        pen.write(CardNotation.rank(card), Pen.Ink.bold(ink, mark), upperHalf, Pen.Align.CENTER);
        pen.fill(ink, Emblems.suit(card.getSuit(), 0, mark / 2, mark * (1 - 2 * CORNER)));
    }

    /** Draws the back, with the number of the key that turns the card. */
    void drawBack(String number) {
        drawPaper();
        Rectangle2D field = centred(1 - 2 * BACK_MARGIN, ASPECT - 2 * BACK_MARGIN);
        pen.fill(lit(BACK, SHADED_BACK), Pen.rounded(field, width * CORNER / 2));
        int columns = (int) ((1 - 2 * BACK_MARGIN) / LATTICE_PITCH) - 1;
        int rows = (int) ((ASPECT - 2 * BACK_MARGIN) / LATTICE_PITCH) - 1;
        for (int row = -rows; row <= rows; row++) {
            for (int column = -columns + Math.floorMod(row + rows, 2); column <= columns; column += 2) {
                double pitch = width * LATTICE_PITCH / 2;
                pen.fill(BACK_PATTERN, Emblems.suit("Diamonds", column * pitch, row * pitch, pitch));
            }
        }
        Rectangle2D medallion = centred(MEDALLION, MEDALLION);
        pen.fill(SHADED_BACK, Pen.rounded(medallion, medallion.getWidth() / 2));
        pen.outline(GOLD, Pen.rounded(medallion, medallion.getWidth() / 2), width * HAIRLINE * 2);
        pen.write(number, Pen.Ink.bold(PAPER, medallion.getWidth() / 2), medallion, Pen.Align.CENTER);
    }

    private void drawPaper() {
        pen.fill(EDGE, outline(HAIRLINE));
        pen.fill(lit(PAPER, SHADED_PAPER), outline(0));
    }

    /** Returns a paint that darkens from the card's top to its bottom. */
    private Paint lit(Color top, Color bottom) {
        float half = (float) (width * ASPECT / 2);
        return new GradientPaint(0, -half, top, 0, half, bottom);
    }

    private void drawIndex(FaceUpCard card, Color ink) {
        Rectangle2D box =
                new Rectangle2D.Double(width * (INDEX_X - INDEX_SIZE / 2), width * INDEX_Y, width * INDEX_SIZE, 0);
        pen.write(CardNotation.rank(card), Pen.Ink.bold(ink, width * INDEX_SIZE), box, Pen.Align.CENTER);
        drawPip(card, ink, INDEX_X, INDEX_PIP_Y, INDEX_PIP);
    }

    private void drawPips(FaceUpCard card, Color ink) {
        int outer = OUTER_PIPS[card.getValue() - 2];
        for (int i = 0; i < outer; i++) {
            double y = PIP_SPAN * i / (outer - 1) - PIP_SPAN / 2;
            drawPip(card, ink, -PIP_COLUMN, y, PIP);
            drawPip(card, ink, PIP_COLUMN, y, PIP);
        }
        for (int height : MIDDLE_PIPS[card.getValue() - 2]) {
            drawPip(card, ink, 0, PIP_SPAN * height / PIP_HEIGHTS, PIP);
        }
    }

    private void drawCourt(FaceUpCard card, Color ink, Shape hat) {
        Shape frame = Pen.rounded(centred(COURT_WIDTH, COURT_HEIGHT), width * CORNER / 2);
        pen.fill(Palette.mix(PAPER, ink, COURT_TINT), frame);
        bothWaysUp(() -> new CourtFigure(pen, width).draw(card, hat));
        pen.outline(GOLD, frame, width * HAIRLINE * 2);
        Shape badge = Pen.rounded(centred(COURT_BADGE, COURT_BADGE), width * COURT_BADGE / 2);
        pen.fill(PAPER, badge);
        pen.outline(GOLD, badge, width * HAIRLINE * 2);
        drawPip(card, ink, 0, 0, COURT_PIP);
    }

    /** Draws a suit symbol. It is upside down in the lower half, so that the card reads the same from both ends. */
    private void drawPip(FaceUpCard card, Color ink, double x, double y, double size) {
        pen.fill(ink, Emblems.suit(card.getSuit(), width * x, width * y, width * (y > HAIRLINE ? -size : size)));
    }

    private void bothWaysUp(Runnable drawing) {
        for (int half = 0; half < 2; half++) {
            drawing.run();
            pen.graphics().rotate(Math.PI);
        }
    }

    private Rectangle2D centred(double boxWidth, double boxHeight) {
        return new Rectangle2D.Double(
                -width * boxWidth / 2, -width * boxHeight / 2, width * boxWidth, width * boxHeight);
    }
}
