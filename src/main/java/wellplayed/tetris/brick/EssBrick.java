package wellplayed.tetris.brick;

/**
 * The S shape.
 *
 * <pre>
 * .##
 * ##.
 * </pre>
 */
public final class EssBrick extends TetrisBrick {
    public EssBrick(int startX, int startY) {
        super(startX, startY);
    }

    @Override
    public void initPositions() {
        startWith(new Cell(-1, 0), new Cell(0, 0), new Cell(0, 1), new Cell(1, 1));
    }

    @Override
    public int getColorNumber() {
        return Shape.S.color();
    }

    @Override
    public String getName() {
        return "Ess";
    }
}
