package wellplayed.faceup.ui;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import wellplayed.faceup.FaceUpCard;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;

/** A short fountain of suit symbols. Lengths are shares of the table's size, and time runs from 0 to 1. */
final class Confetti {
    private static final Duration LENGTH = Duration.ofMillis(1900);
    private static final List<Color> COLORS = List.of(FeltPainter.GOLD, new Color(0xFF6B78), new Color(0x8CC4FF));
    private static final int PIECES = 70;
    private static final double SOURCE_Y = 0.86;
    private static final double WIDEST_THROW = 0.55;
    private static final double STRONGEST_THROW = 3.1;
    private static final double GRAVITY = 3;
    private static final double LARGEST_PIECE = 0.06;
    private static final double FADING_TIME = 0.3;

    private final Motion flight = new Motion(LENGTH);

    void start() {
        flight.startAfter(Duration.ZERO);
    }

    boolean isOver() {
        return flight.isOver();
    }

    void paint(Pen pen, Dimension table) {
        double time = flight.progress();
        if (time == 1) {
            return;
        }
        Random random = new Random(0); // Each frame draws the same numbers, so each piece keeps its course.
        for (int piece = 0; piece < PIECES; piece++) {
            double sideways = random.nextDouble(-WIDEST_THROW, WIDEST_THROW);
            double upwards = random.nextDouble(STRONGEST_THROW / 2, STRONGEST_THROW);
            double size = table.height * random.nextDouble(LARGEST_PIECE / 2, LARGEST_PIECE);
            double x = table.width * (1 / 2.0 + sideways * time);
            double y = table.height * (SOURCE_Y - upwards * time + GRAVITY * time * time);
            Shape symbol = Emblems.suit(FaceUpCard.SUITS.get(piece % FaceUpCard.SUITS.size()), x, y, size);
            AffineTransform spin = AffineTransform.getRotateInstance(random.nextGaussian() * 2 * Math.PI * time, x, y);
            Color color = Palette.fade(COLORS.get(piece % COLORS.size()), (1 - time) / FADING_TIME);
            pen.fill(color, spin.createTransformedShape(symbol));
        }
    }
}
