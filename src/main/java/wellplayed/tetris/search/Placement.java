package wellplayed.tetris.search;

import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/** Where a brick is, by its position as {@link TetrisBrick} has it, and the spin that it would lock with there. */
public record Placement(Shape shape, Facing facing, int x, int y, Spin spin) {
    /** Returns where a brick is. */
    public static Placement of(TetrisBrick brick, Spin spin) {
        return new Placement(brick.getShape(), brick.getFacing(), brick.getX(), brick.getY(), spin);
    }

    /** Tells whether both cover the same cells with the same spin, as two facings of some bricks can. */
    public boolean isSameAs(Placement other) {
        return shape == other.shape && spin == other.spin && covers(other);
    }

    /** Tells whether both cover the same cells. */
    public boolean covers(Placement other) {
        Footprint own = Footprint.of(shape, facing);
        Footprint theirs = Footprint.of(other.shape, other.facing);
        return x + own.corner.x() == other.x + theirs.corner.x()
                && y + own.corner.y() == other.y + theirs.corner.y()
                && own.cells.equals(theirs.cells);
    }

    /** Returns the cells that it covers, sorted by y and then x. */
    public List<Cell> cells() {
        return brick().getCells();
    }

    /** Locks the brick in a well, removes the full rows, and returns that well. */
    public Well appliedTo(Well well) {
        well.place(brick());
        well.removeFullRows();
        return well;
    }

    /** Returns a brick that lies there. */
    public TetrisBrick brick() {
        TetrisBrick brick = shape.newBrick(x, y);
        brick.rotate(facing.ordinal());
        return brick;
    }

    Placement with(Spin other) {
        return new Placement(shape, facing, x, y, other);
    }

    /** Returns the place that a move leads to, without a spin. */
    Placement moved(int right, int up, int quarters) {
        return new Placement(shape, facing.turned(quarters), x + right, y + up, Spin.NONE);
    }
}
