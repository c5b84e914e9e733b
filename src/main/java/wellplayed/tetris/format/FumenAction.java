package wellplayed.tetris.format;

import java.util.List;
import java.util.Optional;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;

/**
 * A page's brick and flags, which share one number.
 *
 * @param flags a sum of this class's constants
 */
record FumenAction(Optional<FumenPage.Brick> brick, int flags) {
    static final int RISE = 1;
    static final int MIRROR = 2;
    static final int GUIDELINE_COLORS = 4;
    static final int NEW_COMMENT = 8;
    static final int NO_LOCK = 16;

    private static final int DIGITS = 3;
    private static final int TYPES = 8;
    private static final List<Facing> FACINGS = List.of(Facing.SOUTH, Facing.EAST, Facing.NORTH, Facing.WEST);

    /** The number of values that type and facing have together. */
    private static final int POSES = TYPES * FACINGS.size();

    /** Reads an action of a version with so many rows. */
    static FumenAction read(FumenDigits digits, int rows) {
        int value = digits.take(DIGITS);
        int size = FumenField.size(rows);
        int cell = value / POSES % size;
        Facing facing = FACINGS.get(value % POSES / TYPES);
        Cell anchor = new Cell(cell % FumenField.COLS, rows - 1 - cell / FumenField.COLS);
        return new FumenAction(
                Shape.ofLetter(FumenField.LETTERS.charAt(value % TYPES))
                        .map(shape -> new FumenPlacement(shape, facing, anchor).toBrick()),
                value / POSES / size);
    }

    void write(FumenDigits digits) {
        int placement = brick.map(FumenPlacement::of).map(FumenAction::number).orElse(0);
        digits.put(flags * FumenField.size(FumenField.ROWS) * POSES + placement, DIGITS);
    }

    private static int number(FumenPlacement placement) {
        Cell anchor = placement.anchor();
        int cell = (FumenField.ROWS - 1 - anchor.y()) * FumenField.COLS + anchor.x();
        return cell * POSES
                + FACINGS.indexOf(placement.facing()) * TYPES
                + FumenField.LETTERS.indexOf(placement.shape().letter());
    }

    boolean rises() {
        return (flags & RISE) != 0;
    }

    boolean mirrors() {
        return (flags & MIRROR) != 0;
    }

    boolean hasNewComment() {
        return (flags & NEW_COMMENT) != 0;
    }

    boolean locks() {
        return (flags & NO_LOCK) == 0;
    }

    /** Returns the shape that this page uses up. */
    Optional<Shape> lockedShape() {
        return locks() ? brick.map(FumenPage.Brick::shape) : Optional.empty();
    }
}
