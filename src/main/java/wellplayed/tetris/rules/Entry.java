package wellplayed.tetris.rules;

import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;

/** Where a brick appears, and when the stack has grown too high. Internal. */
public enum Entry {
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
        public boolean isOut(TetrisBrick locked, Well well) {
            return well.height() > well.rows();
        }
    };

    /** Returns a brick where it appears. If it does not fit there, the game is over. */
    public abstract TetrisBrick newBrick(Shape shape, Well well);

    /** Tells whether the game is over now that this brick has locked and the full rows are gone. */
    public abstract boolean isOut(TetrisBrick locked, Well well);

    private static int middle(Well well) {
        return (well.cols() - 1) / 2;
    }
}
