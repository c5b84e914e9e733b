package wellplayed.tetris.search;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/** A brick's shape, rotation and position, as in {@link TetrisBrick}, and the spin that it would lock with. */
public record Placement(Shape shape, Facing facing, int x, int y, Spin spin) {
    /** Returns the placement of a brick at its current position. */
    public static Placement of(TetrisBrick brick, Spin spin) {
        return new Placement(brick.getShape(), brick.getFacing(), brick.getX(), brick.getY(), spin);
    }

    /** Returns a placement without a spin that puts a shape on these sorted cells, if they form that shape. Internal. */
    public static Optional<Placement> covering(Shape shape, List<Cell> cells) {
        Cell first = cells.get(0);
        return Footprint.distinct(shape).stream()
                .map(brick -> new Placement(
                        shape,
                        brick.facing,
                        first.x() - brick.cells.get(0).x() - brick.corner.x(),
                        first.y() - brick.corner.y(),
                        Spin.NONE))
                .filter(placement -> placement.cells().equals(cells))
                .findFirst();
    }

    /** Tells whether both have the same shape, cells and spin. Their rotations may differ, as with I, O, S and Z. */
    public boolean isSameAs(Placement other) {
        return shape == other.shape && spin == other.spin && covers(other);
    }

    /** Tells whether both placements cover the same cells. */
    public boolean covers(Placement other) {
        Footprint own = Footprint.of(shape, facing);
        Footprint theirs = Footprint.of(other.shape, other.facing);
        return x + own.corner.x() == other.x + theirs.corner.x()
                && y + own.corner.y() == other.y + theirs.corner.y()
                && own.cells.equals(theirs.cells);
    }

    /** Returns the candidate that covers the same cells, with the spin that is nearest to this one's. Internal. */
    public Optional<Placement> nearestOf(List<Placement> candidates) {
        return candidates.stream()
                .filter(this::covers)
                .min(Comparator.comparingInt(candidate -> Math.abs(candidate.spin.compareTo(spin))));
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

    /** Returns a new brick with this shape, rotation and position. */
    public TetrisBrick brick() {
        TetrisBrick brick = shape.newBrick(x, y);
        brick.rotate(facing.ordinal());
        return brick;
    }

    /** Returns this placement with another spin. Internal. */
    public Placement with(Spin other) {
        return new Placement(shape, facing, x, y, other);
    }

    /** Returns this placement after a shift and a rotation, with no spin. */
    Placement moved(int right, int up, int quarters) {
        return new Placement(shape, facing.turned(quarters), x + right, y + up, Spin.NONE);
    }
}
