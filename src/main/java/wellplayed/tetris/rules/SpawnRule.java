package wellplayed.tetris.rules;

import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;

/** Where a brick appears, and when the stack has grown too high. Internal. */
public enum SpawnRule {
    /** A brick appears in the top rows, and no cell may be left above them. */
    INSIDE {
        @Override
        public TetrisBrick newBrick(Shape shape, Well well) {
            TetrisBrick brick = shape.newBrick(middle(well), well.rows() - 1);
            for (int i = 0; i < TetrisBrick.SIZE; i++) {
                if (brick.getCellY(i) >= well.rows()) {
                    return shape.newBrick(middle(well), well.rows() - 2);
                }
            }
            return brick;
        }

        @Override
        public boolean isOut(int lockedRow, int height, int rows) {
            return height > rows;
        }
    },

    /** A brick appears just above the well and drops into it at once. One that locks wholly above it ends the game. */
    ABOVE {
        @Override
        public TetrisBrick newBrick(Shape shape, Well well) {
            TetrisBrick brick = shape.newBrick(middle(well), well.rows());
            if (well.fits(brick, 0, 0) && well.fits(brick, 0, -1)) {
                brick.move(0, -1);
            }
            return brick;
        }

        @Override
        public boolean isOut(int lockedRow, int height, int rows) {
            return lockedRow >= rows;
        }
    };

    /** Returns a brick where it appears. If it does not fit there, the game is over. */
    public abstract TetrisBrick newBrick(Shape shape, Well well);

    /**
     * Tells whether the game is over now that a brick has locked.
     *
     * @param lockedRow the brick's lowest row
     * @param height the stack's, once the full rows are gone
     * @param rows the rows that the well shows
     */
    public abstract boolean isOut(int lockedRow, int height, int rows);

    private static int middle(Well well) {
        return (well.cols() - 1) / 2;
    }
}
