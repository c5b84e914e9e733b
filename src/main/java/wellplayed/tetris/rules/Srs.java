package wellplayed.tetris.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;

/** The tables of the Super Rotation System. Each row is for a turn from north, east, south and west. */
final class Srs {
    private static final int[][][] CLOCKWISE = {
        {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
        {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
        {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
        {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}
    };
    private static final int[][][] CLOCKWISE_LINE = {
        {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
        {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
        {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
        {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}
    };
    private static final int[][][] HALF = {
        {{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}},
        {{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}},
        {{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}},
        {{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}
    };

    /** The cells diagonal to a T's position, clockwise from the upper left. Facing n points between n and n + 1. */
    private static final List<Cell> CORNERS =
            List.of(new Cell(-1, 1), new Cell(1, 1), new Cell(1, -1), new Cell(-1, -1));

    private Srs() {}

    static List<Cell> kicks(Shape shape, Facing from, int quarters) {
        int[][][] table = quarters == 2 ? HALF : shape == Shape.I ? CLOCKWISE_LINE : CLOCKWISE;
        // A counter-clockwise turn undoes the clockwise turn from where it is going.
        int sign = quarters < 0 ? -1 : 1;
        List<Cell> kicks = new ArrayList<>();
        for (int[] kick : table[(quarters < 0 ? from.turned(-1) : from).ordinal()]) {
            kicks.add(new Cell(sign * kick[0], sign * kick[1]));
        }
        return kicks;
    }

    static Spin spin(Well well, TetrisBrick brick, boolean farKick) {
        Predicate<Cell> filled = corner -> !well.isFree(brick.getX() + corner.x(), brick.getY() + corner.y());
        if (CORNERS.stream().filter(filled).count() <= 2) {
            return Spin.NONE;
        }
        Facing facing = brick.getFacing();
        boolean besidePoint = filled.test(CORNERS.get(facing.ordinal()))
                && filled.test(CORNERS.get(facing.turned(1).ordinal()));
        return besidePoint || farKick ? Spin.FULL : Spin.MINI;
    }
}
