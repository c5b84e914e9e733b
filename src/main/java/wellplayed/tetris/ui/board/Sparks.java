package wellplayed.tetris.ui.board;

import java.awt.Color;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;

/** Small squares that are thrown, fall and fade. Their places and speeds are measured in the cells of a {@link Grid}. */
public final class Sparks {
    /** The pull of gravity, in cells a second squared. */
    private static final double GRAVITY = 22;

    /** The most that a spark strays sideways from its aim, in cells a second. */
    private static final double SCATTER = 2.5;

    private static final double LARGEST = 0.3;

    private final List<Spark> all = new ArrayList<>();

    /** Throws a spark from a point, at a random speed of up to {@code right} sideways and {@code up} upwards. */
    public void add(double x, double y, double right, double up, Color color) {
        all.add(new Spark(
                x,
                y,
                right * roughly() + ThreadLocalRandom.current().nextDouble(-SCATTER, SCATTER),
                up * roughly(),
                LARGEST * roughly(),
                color));
    }

    /** Returns a random factor from one half to one. */
    private static double roughly() {
        return (1 + ThreadLocalRandom.current().nextDouble()) / 2;
    }

    /**
     * Draws the sparks as they are some seconds after the throw.
     *
     * @param progress the share of their life that has passed
     * @param where tells which places on the screen may be drawn on
     */
    public void draw(Pen pen, Grid grid, double seconds, double progress, Predicate<Rectangle> where) {
        for (Spark spark : all) {
            double x = spark.x + spark.right * seconds;
            double y = spark.y + spark.up * seconds - GRAVITY * seconds * seconds / 2;
            int side = (int) Math.ceil(spark.size * grid.cell() * (1 - progress / 2));
            Rectangle box = grid.box();
            Rectangle square =
                    new Rectangle((int) (box.x + x * grid.cell()), (int) (box.getMaxY() - y * grid.cell()), side, side);
            if (where.test(square)) {
                pen.fill(Palette.fade(spark.color, 2 * (1 - progress)), square);
            }
        }
    }

    private record Spark(double x, double y, double right, double up, double size, Color color) {}
}
