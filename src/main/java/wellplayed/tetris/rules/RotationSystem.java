package wellplayed.tetris.rules;

import java.util.List;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;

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
            return KickTable.SRS.kicks(shape, from, quarters);
        }

        @Override
        public boolean canSpin(Shape shape) {
            return shape == Shape.T;
        }
    },

    /** SRS+, which kicks an I alike to both sides. Any brick that is rotated into a place where it is stuck spins. */
    SRS_PLUS {
        @Override
        public List<Cell> kicks(Shape shape, Facing from, int quarters) {
            return KickTable.SRS_PLUS.kicks(shape, from, quarters);
        }

        @Override
        public boolean canSpin(Shape shape) {
            return true;
        }

        /** Only the far kicks that go down count. */
        @Override
        public boolean isFarKick(Shape shape, Facing from, int quarters, int kick) {
            return super.isFarKick(shape, from, quarters, kick)
                    && kicks(shape, from, quarters).get(kick).y() < 0;
        }

        @Override
        public Spin spin(Playfield field, Shape shape, Facing facing, int x, int y, boolean farKick) {
            Spin byCorners = super.spin(field, shape, facing, x, y, farKick);
            return byCorners == Spin.NONE && isStuck(field, shape, facing, x, y) ? Spin.MINI : byCorners;
        }
    };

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
    public boolean isFarKick(Shape shape, Facing from, int quarters, int kick) {
        return quarters != 2 && kick == FAR_KICK;
    }

    /**
     * Returns the spin of a brick that locks here with a rotation as its last successful move. A T-spin needs three
     * blocked corners. It is full if both corners beside the T's point are blocked or it took the far kick, else mini.
     */
    public Spin spin(Playfield field, Shape shape, Facing facing, int x, int y, boolean farKick) {
        if (shape != Shape.T || !canSpin(shape)) {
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

    /** Tells whether a brick here can move neither left, right nor up. */
    private static boolean isStuck(Playfield field, Shape shape, Facing facing, int x, int y) {
        TetrisBrick brick = shape.newBrick(x, y);
        brick.rotate(facing.ordinal());
        return isBlocked(field, brick, 0, 1) && isBlocked(field, brick, -1, 0) && isBlocked(field, brick, 1, 0);
    }

    private static boolean isBlocked(Playfield field, TetrisBrick brick, int right, int up) {
        return IntStream.range(0, TetrisBrick.SIZE)
                .anyMatch(i -> !field.isFree(brick.getCellX(i) + right, brick.getCellY(i) + up));
    }
}
