package wellplayed.tetris.brick;

import java.util.Arrays;
import java.util.List;

/**
 * All that bricks share: a position, a facing and four cells around the position. A brick moves as it is told; the
 * game judges whether it may.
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

    /** Calls {@link #initPositions()}, which therefore must not rely on a subclass's fields. */
    @SuppressWarnings("this-escape")
    protected TetrisBrick(int startX, int startY) {
        this.startX = startX;
        this.startY = startY;
        initPositions();
    }

    /** Puts the brick where its shape starts. This is the program's only source of shapes. */
    public abstract void initPositions();

    /** Returns the number, 0 to 6, of the shape's own colour. */
    public abstract int getColorNumber();

    /** Returns the shape's name as the player sees it. */
    public abstract String getName();

    /** Puts the brick at its start, facing north, with these cells around its position. */
    protected final void startWith(Cell... cells) {
        System.arraycopy(cells, 0, offsets, 0, SIZE);
        x = startX;
        y = startY;
        facing = Facing.NORTH;
    }

    /** Returns where a clockwise quarter turn takes a cell, relative to the brick's position. */
    protected Cell turnedClockwise(Cell offset) {
        return new Cell(offset.y(), -offset.x());
    }

    /** Moves the brick right and up; negative numbers move it left and down. */
    public final void move(int right, int up) {
        x += right;
        y += up;
    }

    /** Turns the brick by clockwise quarters; a negative number turns it the other way. */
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

    /** Returns the column of one of the four cells that the brick covers. */
    public final int getCellX(int index) {
        return x + offsets[index].x();
    }

    /** Returns the height of one of the four cells that the brick covers. */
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

    /** Returns a brick that lies like this one and moves on its own. */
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
