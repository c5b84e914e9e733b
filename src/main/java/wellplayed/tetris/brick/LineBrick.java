package wellplayed.tetris.brick;

/**
 * The I shape.
 *
 * <pre>
 * ####
 * </pre>
 */
public final class LineBrick extends TetrisBrick {
    public LineBrick(int startX, int startY) {
        super(startX, startY);
    }

    @Override
    public void initPositions() {
        startWith(new Cell(-1, 0), new Cell(0, 0), new Cell(1, 0), new Cell(2, 0));
    }

    @Override
    public int getColorNumber() {
        return Shape.I.color();
    }

    @Override
    public String getName() {
        return "Long";
    }

    /** The I has no middle cell, so it rotates around the lower right corner of the cell at its position. */
    @Override
    protected Cell turnedClockwise(Cell offset) {
        return new Cell(offset.y() + 1, -offset.x());
    }
}
