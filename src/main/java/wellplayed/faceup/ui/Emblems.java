package wellplayed.faceup.ui;

import static java.util.Objects.requireNonNull;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import wellplayed.faceup.FaceUpCard;

/** The suit symbols, and the hats on the picture cards. Each is defined in a 100 by 100 box around the origin. */
final class Emblems {
    /** The side of an emblem's box. */
    private static final double SIZE = 100;

    /** A shape's right half, clockwise from the top. Six numbers are a cubic curve, and two are a straight line. */
    private static final int[][] HEART = {{0, -26}, {6, -54, 48, -54, 48, -18}, {48, 8, 16, 26, 0, 50}};

    private static final int[][] DIAMOND = {{0, -52}, {11, -33, 25, -15, 40, 0}, {25, 15, 11, 33, 0, 52}};
    private static final int[][] SPADE = {
        {0, -50}, {14, -28, 46, -12, 46, 11}, {46, 36, 14, 38, 4, 20}, {5, 36, 10, 44, 18, 50}, {0, 50}
    };
    private static final int[][] CLUB = {
        {0, -50},
        {24, -50, 30, -24, 14, -10},
        {34, -20, 50, -6, 50, 9},
        {50, 34, 16, 40, 4, 16},
        {5, 36, 10, 44, 18, 50},
        {0, 50}
    };
    private static final int[][] CROWN = {{0, -40}, {19, -2}, {48, -28}, {38, 22}, {0, 22}};
    private static final int[][] TIARA = {
        {0, -38}, {12, -26, 14, -10, 10, 2}, {16, -14, 30, -20, 46, -18}, {46, 0, 40, 14, 30, 22}, {0, 22}
    };
    private static final int[][] CAP = {{0, -34}, {22, -34, 32, -14, 32, 6}, {48, 12}, {48, 22}, {0, 22}};
    private static final Rectangle BAND = new Rectangle(-36, 28, 72, 9);
    private static final int CURVE_POINTS = 3;

    private static final Map<String, Shape> SUITS = Map.of(
            "Hearts", mirrored(HEART),
            "Diamonds", mirrored(DIAMOND),
            "Clubs", mirrored(CLUB),
            "Spades", mirrored(SPADE));
    private static final Map<String, Shape> HATS = Map.of("King", hat(CROWN), "Queen", hat(TIARA), "Jack", hat(CAP));

    private Emblems() {}

    /** Returns a suit's symbol, centred on a point. A negative size turns it upside down. */
    static Shape suit(String suit, double x, double y, double size) {
        return placed(requireNonNull(SUITS.get(suit)), x, y, size);
    }

    /** Returns the hat of a Jack, Queen or King, or empty for any other card. */
    static Optional<Shape> hat(FaceUpCard card, double x, double y, double size) {
        return Optional.ofNullable(HATS.get(card.getValueName())).map(hat -> placed(hat, x, y, size));
    }

    private static Shape hat(int[][] half) {
        Area hat = mirrored(half);
        hat.add(new Area(BAND));
        return hat;
    }

    private static Shape placed(Shape shape, double x, double y, double size) {
        return new AffineTransform(size / SIZE, 0, 0, size / SIZE, x, y).createTransformedShape(shape);
    }

    /** Returns the whole shape of which {@code half} is the right half. */
    static Area mirrored(int[][] half) {
        Path2D path = new Path2D.Double();
        path.moveTo(half[0][0], half[0][1]);
        for (int[] step : Arrays.asList(half).subList(1, half.length)) {
            PrimitiveIterator.OfInt next = Arrays.stream(step).iterator();
            if (step.length == 2 * CURVE_POINTS) {
                path.curveTo(
                        next.nextInt(), next.nextInt(), next.nextInt(), next.nextInt(), next.nextInt(), next.nextInt());
            } else {
                path.lineTo(next.nextInt(), next.nextInt());
            }
        }
        Area whole = new Area(path);
        whole.add(whole.createTransformedArea(AffineTransform.getScaleInstance(-1, 1)));
        return whole;
    }
}
