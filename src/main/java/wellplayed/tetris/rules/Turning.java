package wellplayed.tetris.rules;

import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;

/** Which turns exist, and where a brick may be shifted to make one fit. Internal. */
public enum Turning {
    /** Quarter turns, which are refused where they do not fit. */
    IN_PLACE {
        @Override
        public List<Cell> kicks(Shape shape, Facing from, int quarters) {
            return List.of(new Cell(0, 0));
        }
    };

    /**
     * Returns the shifts that a turn tries, in order.
     *
     * @param quarters 1 for clockwise, -1 for counter-clockwise, 2 for a half turn
     */
    public abstract List<Cell> kicks(Shape shape, Facing from, int quarters);
}
