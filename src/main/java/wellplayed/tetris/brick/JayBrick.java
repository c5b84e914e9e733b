package wellplayed.tetris.brick;

/**
 * The J shape.
 *
 * <pre>
 * #..
 * ###
 * </pre>
 */
public final class JayBrick extends TetrisBrick {
    public JayBrick(int startX, int startY) {
        super(startX, startY);
    }

    @Override
    public void initPositions() {
        startWith(new Cell(-1, 0), new Cell(0, 0), new Cell(1, 0), new Cell(-1, 1));
    }

    @Override
    public int getColorNumber() {
        return Shape.J.color();
    }

    @Override
    public String getName() {
        return "Jay";
    }
}
