package wellplayed.tetris.rules;

import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;

/** Which turns exist, and where a brick may be shifted to make one fit. Internal. */
public enum RotationSystem {
    /** Quarter turns, which are refused where they do not fit. */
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

    /** The Super Rotation System, with half turns and T-spins. */
    SRS {
        @Override
        public List<Cell> kicks(Shape shape, Facing from, int quarters) {
            return Srs.kicks(shape, from, quarters);
        }

        @Override
        public boolean canSpin(Shape shape) {
            return shape == Shape.T;
        }
    };

    /** The fifth shift, counting from 0. */
    private static final int FAR_KICK = 4;

    /** Tells whether a turn that took this shift of {@link #kicks} makes any T-spin a full one. */
    public static boolean isFarKick(int quarters, int kick) {
        return quarters != 2 && kick == FAR_KICK;
    }

    /** Judges a brick that locks at this position with a turn as its last successful move. */
    public Spin spin(Playfield space, Shape shape, Facing facing, int x, int y, boolean farKick) {
        return canSpin(shape) ? Srs.spin(space, facing, x, y, farKick) : Spin.NONE;
    }

    /** Tells whether a brick of this shape can ever lock with a spin. */
    public abstract boolean canSpin(Shape shape);

    /**
     * Returns the shifts that a turn tries, in order.
     *
     * @param quarters 1 for clockwise, -1 for counter-clockwise, 2 for a half turn
     */
    public abstract List<Cell> kicks(Shape shape, Facing from, int quarters);
}
