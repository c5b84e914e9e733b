package wellplayed.tetris.brick;

/**
 * The L shape.
 *
 * <pre>
 * ..#
 * ###
 * </pre>
 */
public final class ElBrick extends TetrisBrick {
    public ElBrick(int startX, int startY) {
        super(startX, startY);
    }

    @Override
    public void initPositions() {
        startWith(new Cell(-1, 0), new Cell(0, 0), new Cell(1, 0), new Cell(1, 1));
    }

    @Override
    public int getColorNumber() {
        return Shape.L.color();
    }

    @Override
    public String getName() {
        return "El";
    }
}
