package wellplayed.tetris.brick;

/**
 * The Z shape.
 *
 * <pre>
 * ##.
 * .##
 * </pre>
 */
public final class ZeeBrick extends TetrisBrick {
    public ZeeBrick(int startX, int startY) {
        super(startX, startY);
    }

    @Override
    public void initPositions() {
        startWith(new Cell(-1, 1), new Cell(0, 1), new Cell(0, 0), new Cell(1, 0));
    }

    @Override
    public int getColorNumber() {
        return Shape.Z.color();
    }

    @Override
    public String getName() {
        return "Zee";
    }
}
