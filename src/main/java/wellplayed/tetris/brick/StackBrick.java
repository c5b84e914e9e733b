package wellplayed.tetris.brick;

/**
 * The T shape.
 *
 * <pre>
 * .#.
 * ###
 * </pre>
 */
public final class StackBrick extends TetrisBrick {
    public StackBrick(int startX, int startY) {
        super(startX, startY);
    }

    @Override
    public void initPositions() {
        startWith(new Cell(-1, 0), new Cell(0, 0), new Cell(1, 0), new Cell(0, 1));
    }

    @Override
    public int getColorNumber() {
        return Shape.T.color();
    }

    @Override
    public String getName() {
        return "Stack";
    }
}
