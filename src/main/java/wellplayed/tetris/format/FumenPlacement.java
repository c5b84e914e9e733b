package wellplayed.tetris.format;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;

/** A brick as a fumen gives it: by its facing and one cell. */
record FumenPlacement(Shape shape, Facing facing, Cell anchor) {
    private static final Cell ORIGIN = new Cell(0, 0);

    /** The way from the anchor to the cell that the brick turns around, where the two differ. */
    private static final Map<Shape, Map<Facing, Cell>> PIVOTS = Map.of(
            Shape.O, Map.of(Facing.NORTH, new Cell(0, -1), Facing.SOUTH, new Cell(1, 0), Facing.WEST, new Cell(1, -1)),
            Shape.I, Map.of(Facing.SOUTH, new Cell(1, 0), Facing.WEST, new Cell(0, -1)),
            Shape.S, Map.of(Facing.NORTH, new Cell(0, -1), Facing.EAST, new Cell(-1, 0)),
            Shape.Z, Map.of(Facing.NORTH, new Cell(0, -1), Facing.WEST, new Cell(1, 0)));

    /** Finds a placement that covers the brick's cells. */
    static FumenPlacement of(FumenPage.Brick brick) {
        if (brick.cells().size() != TetrisBrick.SIZE) {
            throw new FumenFault(
                    "error.fumen.brickCells", TetrisBrick.SIZE, brick.cells().size());
        }
        requireInside(brick.cells());
        return Arrays.stream(Facing.values())
                .map(facing -> startingAt(brick.cells().get(0), brick.shape(), facing))
                .filter(placement -> placement.covered().equals(brick))
                .findFirst()
                .orElseThrow(
                        () -> new FumenFault("error.fumen.brickShape", brick.shape(), Notation.pairs(brick.cells())));
    }

    private static FumenPlacement startingAt(Cell first, Shape shape, Facing facing) {
        Cell offset =
                new FumenPlacement(shape, facing, ORIGIN).covered().cells().get(0);
        return new FumenPlacement(shape, facing, new Cell(first.x() - offset.x(), first.y() - offset.y()));
    }

    /** Returns the brick, and refuses one that is not wholly in the well. */
    FumenPage.Brick toBrick() {
        FumenPage.Brick brick = covered();
        requireInside(brick.cells());
        return brick;
    }

    private FumenPage.Brick covered() {
        Cell pivot = PIVOTS.getOrDefault(shape, Map.of()).getOrDefault(facing, ORIGIN);
        return new FumenPage.Brick(
                shape,
                shape.newBrick(0, 0).getCells().stream()
                        .map(this::turned)
                        .map(cell -> new Cell(anchor.x() + pivot.x() + cell.x(), anchor.y() + pivot.y() + cell.y()))
                        .toList());
    }

    /** Unlike the game, fumen turns I and O around a cell too. */
    private Cell turned(Cell north) {
        return switch (facing) {
            case NORTH -> north;
            case EAST -> new Cell(north.y(), -north.x());
            case SOUTH -> new Cell(-north.x(), -north.y());
            case WEST -> new Cell(-north.y(), north.x());
        };
    }

    private static void requireInside(List<Cell> cells) {
        for (Cell cell : cells) {
            if (!FumenField.contains(cell)) {
                throw new FumenFault("error.fumen.outside", cell.x(), cell.y(), FumenField.COLS, FumenField.ROWS);
            }
        }
    }
}
