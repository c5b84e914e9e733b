package wellplayed.tetris.format;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;

/**
 * A page's brick and flags. They are packed into one number: from least to most significant, the shape, the rotation,
 * the index of the brick's anchor cell, and the flags.
 *
 * @param flags a sum of the flag constants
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

    /** The number of combinations of shape and rotation. */
    private static final int POSES = TYPES * FACINGS.size();

    private static final Cell ORIGIN = new Cell(0, 0);

    /** The offset from the anchor to the brick's center of rotation, for the cases in which they differ. */
    private static final Map<Shape, Map<Facing, Cell>> PIVOTS = Map.of(
            Shape.O, Map.of(Facing.NORTH, new Cell(0, -1), Facing.SOUTH, new Cell(1, 0), Facing.WEST, new Cell(1, -1)),
            Shape.I, Map.of(Facing.SOUTH, new Cell(1, 0), Facing.WEST, new Cell(0, -1)),
            Shape.S, Map.of(Facing.NORTH, new Cell(0, -1), Facing.EAST, new Cell(-1, 0)),
            Shape.Z, Map.of(Facing.NORTH, new Cell(0, -1), Facing.WEST, new Cell(1, 0)));

    /** Reads an action. {@code rows} is the height of the field in the fumen's version. */
    static FumenAction read(FumenDigits digits, int rows) {
        int value = digits.take(DIGITS);
        int size = FumenField.size(rows);
        int cell = value / POSES % size;
        Facing facing = FACINGS.get(value % POSES / TYPES);
        Cell anchor = new Cell(cell % FumenField.COLS, rows - 1 - cell / FumenField.COLS);
        Optional<FumenPage.Brick> brick =
                Shape.ofLetter(FumenField.LETTERS.charAt(value % TYPES)).map(shape -> brickAt(shape, facing, anchor));
        brick.ifPresent(FumenAction::requireInside);
        return new FumenAction(brick, value / POSES / size);
    }

    void write(FumenDigits digits) {
        int placement = brick.map(FumenAction::pack).orElse(0);
        digits.put(flags * FumenField.size(FumenField.ROWS) * POSES + placement, DIGITS);
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** Returns the shape that locks on this page, if any. */
    Optional<Shape> lockedShape() {
        return has(NO_LOCK) ? Optional.empty() : brick.map(FumenPage.Brick::shape);
    }

    /** Finds a rotation and an anchor that give the brick's cells, and packs them with its shape. */
    private static int pack(FumenPage.Brick brick) {
        Shape shape = brick.shape();
        List<Cell> cells = brick.cells();
        if (cells.size() != TetrisBrick.SIZE) {
            throw new FumenFault("error.fumen.brickCells", TetrisBrick.SIZE, cells.size());
        }
        requireInside(brick);
        for (Facing facing : Facing.values()) {
            Cell offset = brickAt(shape, facing, ORIGIN).cells().get(0);
            Cell anchor = new Cell(cells.get(0).x() - offset.x(), cells.get(0).y() - offset.y());
            if (brickAt(shape, facing, anchor).equals(brick)) {
                int cell = FumenField.indexOf(anchor);
                return cell * POSES + FACINGS.indexOf(facing) * TYPES + FumenField.LETTERS.indexOf(shape.letter());
            }
        }
        throw new FumenFault("error.fumen.brickShape", shape, Notation.pairs(cells));
    }

    private static FumenPage.Brick brickAt(Shape shape, Facing facing, Cell anchor) {
        Cell pivot = PIVOTS.getOrDefault(shape, Map.of()).getOrDefault(facing, ORIGIN);
        List<Cell> cells = shape.newBrick(0, 0).getCells().stream()
                .map(cell -> rotate(cell, facing))
                .map(cell -> new Cell(anchor.x() + pivot.x() + cell.x(), anchor.y() + pivot.y() + cell.y()))
                .toList();
        return new FumenPage.Brick(shape, cells);
    }

    /** Rotates a cell about the origin. Unlike the game, fumen rotates even I and O about the center of a cell. */
    private static Cell rotate(Cell north, Facing facing) {
        return switch (facing) {
            case NORTH -> north;
            case EAST -> new Cell(north.y(), -north.x());
            case SOUTH -> new Cell(-north.x(), -north.y());
            case WEST -> new Cell(-north.y(), north.x());
        };
    }

    private static void requireInside(FumenPage.Brick brick) {
        for (Cell cell : brick.cells()) {
            if (!FumenField.contains(cell)) {
                throw new FumenFault("error.fumen.outside", cell.x(), cell.y(), FumenField.COLS, FumenField.ROWS);
            }
        }
    }
}
