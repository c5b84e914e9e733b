package wellplayed.tetris.brick;

/**
 * The O shape.
 *
 * <pre>
 * ##
 * ##
 * </pre>
 */
public final class SquareBrick extends TetrisBrick {
    public SquareBrick(int startX, int startY) {
        super(startX, startY);
    }

    @Override
    public void initPositions() {
        startWith(new Cell(0, 0), new Cell(1, 0), new Cell(0, 1), new Cell(1, 1));
    }

    @Override
    public int getColorNumber() {
        return Shape.O.color();
    }

    @Override
    public String getName() {
        return "Square";
    }

    /** A square looks the same in every orientation, so a rotation leaves its cells where they are. */
    @Override
    protected Cell turnedClockwise(Cell offset) {
        return offset;
    }
}
