package wellplayed.tetris.rules;

import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;

/** Decides where a brick spawns, and when the stack is so high that the player has topped out. Internal. */
public enum SpawnRule {
    /** A brick spawns in the top visible rows. The game ends if a filled cell is left above them. */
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

    /** A brick spawns above the well and drops a row if it can. The game ends if one locks wholly above the well. */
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
    },

    /** A brick spawns with a free row between it and the well. It may lock anywhere in the hidden rows. */
    HIGH {
        @Override
        public TetrisBrick newBrick(Shape shape, Well well) {
            return shape.newBrick(middle(well), well.rows() + 1);
        }

        @Override
        public boolean isOut(int lockedRow, int height, int rows) {
            return height > rows + Well.HIDDEN_ROWS;
        }
    };

    /** Returns a new brick at its spawn position. If it does not fit there, the game is over. */
    public abstract TetrisBrick newBrick(Shape shape, Well well);

    /**
     * Tells whether the game is over now that a brick has locked.
     *
     * @param lockedRow the brick's lowest row
     * @param height the height of the stack after the full rows are removed
     * @param rows the number of visible rows
     */
    public abstract boolean isOut(int lockedRow, int height, int rows);

    /** Returns how far a stack may rise above the well in practice, before it is removed so that play can go on. */
    public int practiceOverflow() {
        return this == HIGH ? Well.HIDDEN_ROWS - TetrisBrick.SIZE : TetrisBrick.SIZE;
    }

    private static int middle(Well well) {
        return (well.cols() - 1) / 2;
    }
}
