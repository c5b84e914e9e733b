package wellplayed.tetris.opener;

import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Arrangement;
import wellplayed.tetris.search.Placement;

/** One brick of an opener, at its place on the floor of the well. */
public final class Piece {
    private final Role role;
    private final Placement placement;
    private final List<Cell> cells;

    /** Creates a piece, or throws an {@link IllegalArgumentException} if the cells do not form the shape. */
    Piece(Role role, Shape shape, List<Cell> cells) {
        this.role = role;
        this.cells = cells.stream().sorted().toList();
        this.placement = Placement.covering(shape, this.cells)
                .orElseThrow(() -> new IllegalArgumentException("No " + shape + " covers " + cells))
                .with(role == Role.SPIN ? Spin.FULL : Spin.NONE);
    }

    public Role role() {
        return role;
    }

    public Shape shape() {
        return placement.shape();
    }

    public List<Cell> cells() {
        return cells;
    }

    /** Returns where the piece goes once this many rows of garbage have risen. */
    public Placement above(int garbage) {
        return new Placement(shape(), placement.facing(), placement.x(), placement.y() + garbage, placement.spin());
    }

    Piece mirrored() {
        return new Piece(role, shape().mirrored(), Arrangement.mirrored(cells));
    }

    /** The part that a piece plays in its opener. */
    public enum Role {
        FIRST_BAG,
        /** It comes in the first bag, but may stay in the hold until the second. */
        KEPT,
        SECOND_BAG,
        /** It is the T that makes the first spin, which ends the opener. */
        SPIN
    }
}
