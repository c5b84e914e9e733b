package wellplayed.tetris.game;

import java.util.Optional;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Well;

/** The moves that change a position instead of playing it, as codes for {@link TetrisGame#makeMove}. */
public final class Edit {
    /** Reverses the well from left to right, and swaps El with Jay and Ess with Zee, in the queue and the hold too. */
    public static final int MIRROR = 35;

    /** The kind of {@link #paint}. */
    public static final int PAINT = 36;

    /** The kind of {@link #hold}. */
    public static final int SET_HOLD = 37;

    /** The kind of {@link #putNext}. */
    public static final int PUT_NEXT = 38;

    /** The kind of {@link #dealAnew}. */
    public static final int DEAL_ANEW = 39;

    /** The kind of {@link #gravity}. */
    public static final int GRAVITY = 40;

    /** A cell's x and y are digits of this base, below its colour. */
    private static final int BASE = 64;

    static final int LARGEST_PAINT = (Well.GARBAGE + 2) * BASE * BASE - 1;

    private Edit() {}

    /** Gives a cell a colour, or {@link Well#EMPTY}. A cell outside the well, or under the falling brick, stays. */
    public static int paint(Cell cell, int color) {
        if (cell.x() < 0 || cell.x() >= BASE || cell.y() < 0 || cell.y() >= BASE) {
            throw new IllegalArgumentException("No well has " + cell);
        }
        return Move.of(PAINT, ((color + 1) * BASE + cell.y()) * BASE + cell.x());
    }

    /** Fills or empties the hold, which can then be used. */
    public static int hold(Optional<Shape> shape) {
        return Move.of(SET_HOLD, shape.map(held -> held.color() + 1).orElse(0));
    }

    /** Puts a brick at the front of the queue. */
    public static int putNext(Shape shape) {
        return Move.of(PUT_NEXT, shape.color());
    }

    /** Throws the queue away. Each number, up to {@link Move#MAX_OPERAND}, deals another in its place. */
    public static int dealAnew(int number) {
        return Move.of(DEAL_ANEW, number);
    }

    /** Turns gravity and the lock delay on or off. */
    public static int gravity(boolean on) {
        return Move.of(GRAVITY, on ? 1 : 0);
    }

    /** Tells whether a move changes the well, the hold or the queue by other means than play. */
    public static boolean changesPosition(int code) {
        return MoveKind.isEdit(code);
    }

    static void apply(int code, Well well, BrickQueue queue, FallingBrick falling) {
        int operand = Move.operand(code);
        switch (Move.kind(code)) {
            case MIRROR -> mirror(well, queue, falling.brick().getShape());
            case PAINT ->
                paint(well, falling, new Cell(operand % BASE, operand / BASE % BASE), operand / BASE / BASE - 1);
            case SET_HOLD -> queue.setHeld(operand == 0 ? null : Shape.ALL.get(operand - 1));
            case PUT_NEXT -> queue.putNext(Shape.ALL.get(operand));
            case DEAL_ANEW -> queue.dealAnew(operand);
            default -> falling.setGravityOff(operand == 0);
        }
    }

    private static void paint(Well well, FallingBrick falling, Cell cell, int color) {
        if (cell.x() < well.cols()
                && cell.y() < well.rows() + Well.HIDDEN_ROWS
                && !falling.brick().getCells().contains(cell)) {
            well.set(cell.x(), cell.y(), color);
        }
    }

    /** Mirrors the well and the queue, and puts the mirrored falling brick next in the queue. */
    private static void mirror(Well well, BrickQueue queue, Shape falling) {
        Well before = well.copy();
        for (int y = 0; y < before.height(); y++) {
            for (int x = 0; x < well.cols(); x++) {
                int color = before.colorAt(well.cols() - 1 - x, y);
                boolean isBrick = color != Well.EMPTY && color != Well.GARBAGE;
                well.set(x, y, isBrick ? Shape.ALL.get(color).mirrored().color() : color);
            }
        }
        queue.mirror();
        queue.putNext(falling.mirrored());
    }
}
