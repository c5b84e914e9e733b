package wellplayed.tetris.rules;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;

/**
 * Decides which kicks a rotation tries and what counts as a spin. A kick is an offset that moves a rotated brick to a
 * place where it fits. Internal.
 */
public enum RotationSystem {
    /** No kicks and no spins: a rotation fails if the brick does not fit where it is. */
    IN_PLACE {
        @Override
        public List<Cell> kicks(Shape shape, Facing from, int quarters) {
            return List.of(new Cell(0, 0));
        }

        @Override
        public boolean canSpin(Shape shape) {
            return false;
        }
    },

    /** The Super Rotation System (SRS), with half turns and T-spins. */
    SRS {
        @Override
        public List<Cell> kicks(Shape shape, Facing from, int quarters) {
            return SRS_KICKS.get(shape.ordinal()).get(from.ordinal()).get(quarters + 1);
        }

        @Override
        public boolean canSpin(Shape shape) {
            return shape == Shape.T;
        }
    };

    // The SRS kicks as {right, up}. The rows of each table are for a rotation from north, east, south and west.
    private static final int[][][] CLOCKWISE = {
        {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
        {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
        {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
        {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}
    };
    private static final int[][][] CLOCKWISE_I = {
        {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
        {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
        {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
        {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}
    };
    private static final int[][][] HALF_TURN = {
        {{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}},
        {{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}},
        {{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}},
        {{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}
    };

    /** The kicks of every rotation, indexed by shape, by starting orientation and by quarter turns plus 1. */
    private static final List<List<List<List<Cell>>>> SRS_KICKS =
            Shape.ALL.stream().map(RotationSystem::srsKicks).toList();

    /** The cells diagonal to a T's centre, clockwise from the upper left. Facing n points between cells n and n + 1. */
    private static final List<Cell> CORNERS =
            List.of(new Cell(-1, 1), new Cell(1, 1), new Cell(1, -1), new Cell(-1, -1));

    /** The index of a quarter turn's last kick, which moves a T by one column and two rows. */
    private static final int FAR_KICK = 4;

    /**
     * Returns the offsets that a rotation tries, in order. The first is always (0, 0).
     *
     * @param quarters 1 for clockwise, -1 for counter-clockwise, 2 for a half turn
     */
    public abstract List<Cell> kicks(Shape shape, Facing from, int quarters);

    /** Tells whether a brick of this shape can ever lock with a spin. */
    public abstract boolean canSpin(Shape shape);

    /** Tells whether the kick at this index of {@link #kicks} upgrades a mini T-spin to a full one. */
    public static boolean isFarKick(int quarters, int kick) {
        return quarters != 2 && kick == FAR_KICK;
    }

    /**
     * Returns the spin of a brick that locks here with a rotation as its last successful move. A T-spin needs three
     * blocked corners. It is full if both corners beside the T's point are blocked or it took the far kick, else mini.
     */
    public Spin spin(Playfield field, Shape shape, Facing facing, int x, int y, boolean farKick) {
        if (!canSpin(shape)) {
            return Spin.NONE;
        }
        int blocked = 0;
        int besidePoint = 0;
        for (int i = 0; i < CORNERS.size(); i++) {
            if (!field.isFree(x + CORNERS.get(i).x(), y + CORNERS.get(i).y())) {
                blocked++;
                besidePoint += i == facing.ordinal() || i == facing.turned(1).ordinal() ? 1 : 0;
            }
        }
        if (blocked <= 2) {
            return Spin.NONE;
        }
        return besidePoint == 2 || farKick ? Spin.FULL : Spin.MINI;
    }

    private static List<List<List<Cell>>> srsKicks(Shape shape) {
        return Arrays.stream(Facing.values())
                .map(from -> IntStream.rangeClosed(-1, 2)
                        .mapToObj(quarters -> srsKicks(shape, from, quarters))
                        .toList())
                .toList();
    }

    private static List<Cell> srsKicks(Shape shape, Facing from, int quarters) {
        int[][][] table = quarters == 2 ? HALF_TURN : shape == Shape.I ? CLOCKWISE_I : CLOCKWISE;
        // The kicks of a counter-clockwise rotation are those of the clockwise rotation that undoes it, negated.
        int sign = quarters < 0 ? -1 : 1;
        return Arrays.stream(table[(quarters < 0 ? from.turned(-1) : from).ordinal()])
                .map(kick -> new Cell(sign * kick[0], sign * kick[1]))
                .toList();
    }
}
