package wellplayed.tetris.game;

import java.util.Optional;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.rules.Well;

/** Move codes for {@link TetrisGame#makeMove} that edit the position, as practice mode does. */
public final class Edit {
    /** Mirrors the well from left to right. L and J swap, as do S and Z, in the queue and the hold too. */
    public static final int MIRROR = 35;

    /** The {@linkplain Move#kind kind} of the moves that {@link #paint} returns. */
    public static final int PAINT = 36;

    /** The {@linkplain Move#kind kind} of the moves that {@link #hold} returns. */
    public static final int SET_HOLD = 37;

    /** The {@linkplain Move#kind kind} of the moves that {@link #putNext} returns. */
    public static final int PUT_NEXT = 38;

    /** The {@linkplain Move#kind kind} of the moves that {@link #dealAnew} returns. */
    public static final int DEAL_ANEW = 39;

    /** The {@linkplain Move#kind kind} of the moves that {@link #gravity} returns. */
    public static final int GRAVITY = 40;

    /** The {@linkplain Move#kind kind} of the moves that {@link #streak} returns. Internal. */
    public static final int SET_STREAK = 47;

    /** The {@linkplain Move#kind kind} of the moves that {@link #incoming} returns. Internal. */
    public static final int ADD_INCOMING = 48;

    /** The {@linkplain Move#kind kind} of the moves that {@link #timedGarbage} returns. Internal. */
    public static final int TIMED_GARBAGE = 49;

    /** The operand of a streak has two digits in this base: the chain, then the combo. Longer ones are cut short. */
    private static final int STREAK_BASE = 1000;

    static final int LARGEST_STREAK = STREAK_BASE * STREAK_BASE - 1;

    /** The operand of a paint move has three digits in this base: the colour plus 1, then y, then x. */
    private static final int BASE = 64;

    static final int LARGEST_PAINT = (Well.GARBAGE + 2) * BASE * BASE - 1;

    private Edit() {}

    /** Returns the move that colours or empties a cell. It does nothing outside the well or on the falling brick. */
    public static int paint(Cell cell, int color) {
        if (cell.x() < 0 || cell.x() >= BASE || cell.y() < 0 || cell.y() >= BASE) {
            throw new IllegalArgumentException("No well has " + cell);
        }
        return Move.of(PAINT, ((color + 1) * BASE + cell.y()) * BASE + cell.x());
    }

    /** Returns the move that fills or empties the hold, and allows the hold to be used again. */
    public static int hold(Optional<Shape> shape) {
        return Move.of(SET_HOLD, shape.map(held -> held.color() + 1).orElse(0));
    }

    /** Returns the move that puts a brick at the front of the queue. */
    public static int putNext(Shape shape) {
        return Move.of(PUT_NEXT, shape.color());
    }

    /** Returns the move that replaces the queue. The number, up to {@link Move#MAX_OPERAND}, seeds the new one. */
    public static int dealAnew(int number) {
        return Move.of(DEAL_ANEW, number);
    }

    /** Returns the move that turns gravity and the lock delay on or off. */
    public static int gravity(boolean on) {
        return Move.of(GRAVITY, on ? 1 : 0);
    }

    /** Returns the move that sets the combo and the back-to-back chain. Internal. */
    public static int streak(Streak streak) {
        int chain = Math.min(streak.hardClears(), STREAK_BASE - 1);
        return Move.of(SET_STREAK, chain * STREAK_BASE + Math.min(streak.combo(), STREAK_BASE - 1));
    }

    /** Returns the move that adds up to 40 rows of incoming garbage, which share a hole and can rise at once. Internal. */
    public static int incoming(int rows) {
        return Move.of(ADD_INCOMING, Math.min(rows, Rivalry.MAX_ROWS));
    }

    /** Returns a move that does the same as {@link #incoming}, but is no step to undo or to retry from. Internal. */
    public static int timedGarbage(int rows) {
        return Move.of(TIMED_GARBAGE, Math.min(rows, Rivalry.MAX_ROWS));
    }

    /** Tells whether a move edits the position, such as the well or the queue, as opposed to playing a brick. */
    public static boolean changesPosition(int code) {
        return MoveKind.isEdit(code);
    }

    static void apply(
            int code, Well well, BrickQueue queue, FallingBrick falling, Tally tally, Garbage garbage, Runnable spawn) {
        int operand = Move.operand(code);
        switch (Move.kind(code)) {
            case MIRROR -> {
                mirror(well, queue, falling.brick().getShape());
                spawn.run();
            }
            case PAINT ->
                paint(well, falling, new Cell(operand % BASE, operand / BASE % BASE), operand / BASE / BASE - 1);
            case SET_HOLD -> queue.setHeld(operand == 0 ? null : Shape.ALL.get(operand - 1));
            case PUT_NEXT -> queue.putNext(Shape.ALL.get(operand));
            case DEAL_ANEW -> queue.dealAnew(operand);
            case SET_STREAK -> tally.setStreak(new Streak(operand % STREAK_BASE, operand / STREAK_BASE));
            case ADD_INCOMING, TIMED_GARBAGE -> garbage.add(operand, 0);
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
