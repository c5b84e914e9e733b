package wellplayed.tetris.brick;

import java.util.Arrays;
import java.util.List;

/**
 * The base class of the seven bricks. A brick has a position, an orientation, and four cells that are stored as offsets
 * from the position. x counts columns from the left, and y counts rows up from the floor.
 *
 * <p>A brick does not check for collisions. The game moves it, and undoes the move if the brick does not fit.
 */
public abstract class TetrisBrick {
    /** The number of cells in a brick. */
    public static final int SIZE = 4;

    private final int startX;
    private final int startY;
    private final Cell[] offsets = new Cell[SIZE];
    private int x;
    private int y;
    private Facing facing = Facing.NORTH;

    /** Calls {@link #initPositions()} before a subclass's fields are set, so that method must not use them. */
    @SuppressWarnings("this-escape")
    protected TetrisBrick(int startX, int startY) {
        this.startX = startX;
        this.startY = startY;
        initPositions();
    }

    /** Puts the brick at its start position. The seven overrides are the only place where the shapes are defined. */
    public abstract void initPositions();

    /** Returns the shape's colour number, from 0 to 6. */
    public abstract int getColorNumber();

    /** Returns the shape's name as the player sees it. */
    public abstract String getName();

    /** Resets the brick to its start position, facing north. The four cells are offsets from that position. */
    protected final void startWith(Cell... cells) {
        System.arraycopy(cells, 0, offsets, 0, SIZE);
        x = startX;
        y = startY;
        facing = Facing.NORTH;
    }

    /** Returns a cell's offset after a clockwise quarter turn. By default a brick rotates around its position. */
    protected Cell turnedClockwise(Cell offset) {
        return new Cell(offset.y(), -offset.x());
    }

    /** Moves the brick right and up. Negative numbers move it left and down. */
    public final void move(int right, int up) {
        x += right;
        y += up;
    }

    /** Rotates the brick by this many clockwise quarter turns. A negative number turns counter-clockwise. */
    public final void rotate(int quarters) {
        Facing target = facing.turned(quarters);
        while (facing != target) {
            for (int i = 0; i < SIZE; i++) {
                offsets[i] = turnedClockwise(offsets[i]);
            }
            facing = facing.turned(1);
        }
    }

    public final int getX() {
        return x;
    }

    public final int getY() {
        return y;
    }

    public final Facing getFacing() {
        return facing;
    }

    public final Shape getShape() {
        return Shape.ALL.get(getColorNumber());
    }

    /** Returns the column of one of the brick's cells. The index is from 0 to 3. */
    public final int getCellX(int index) {
        return x + offsets[index].x();
    }

    /** Returns the row, counted up from the floor, of one of the brick's cells. The index is from 0 to 3. */
    public final int getCellY(int index) {
        return y + offsets[index].y();
    }

    /** Returns the cells that the brick covers, sorted by y and then x. */
    public final List<Cell> getCells() {
        Cell[] cells = new Cell[SIZE];
        Arrays.setAll(cells, i -> new Cell(getCellX(i), getCellY(i)));
        Arrays.sort(cells);
        return List.of(cells);
    }

    /** Returns an independent brick with the same shape, position and orientation. */
    public final TetrisBrick copy() {
        TetrisBrick copy = getShape().newBrick(startX, startY);
        copy.move(x - startX, y - startY);
        copy.rotate(facing.ordinal());
        return copy;
    }

    @Override
    public String toString() {
        return getName() + " at (" + x + "," + y + ") facing " + facing;
    }
}
