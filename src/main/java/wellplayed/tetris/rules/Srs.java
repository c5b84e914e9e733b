package wellplayed.tetris.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;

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

    /** By shape, by facing, and by quarter turns from -1. */
    private static final List<List<List<List<Cell>>>> KICKS =
            Shape.ALL.stream().map(Srs::findKicks).toList();

    private Srs() {}

    static List<Cell> kicks(Shape shape, Facing from, int quarters) {
        return KICKS.get(shape.ordinal()).get(from.ordinal()).get(quarters + 1);
    }

    private static List<List<List<Cell>>> findKicks(Shape shape) {
        return Arrays.stream(Facing.values())
                .map(from -> IntStream.rangeClosed(-1, 2)
                        .mapToObj(quarters -> findKicks(shape, from, quarters))
                        .toList())
                .toList();
    }

    private static List<Cell> findKicks(Shape shape, Facing from, int quarters) {
        int[][][] table = quarters == 2 ? HALF : shape == Shape.I ? CLOCKWISE_LINE : CLOCKWISE;
        // A counter-clockwise turn undoes the clockwise turn from where it is going.
        int sign = quarters < 0 ? -1 : 1;
        List<Cell> kicks = new ArrayList<>();
        for (int[] kick : table[(quarters < 0 ? from.turned(-1) : from).ordinal()]) {
            kicks.add(new Cell(sign * kick[0], sign * kick[1]));
        }
        return List.copyOf(kicks);
    }

    static Spin spin(Playfield space, Facing facing, int x, int y, boolean farKick) {
        int filled = 0;
        int besidePoint = 0;
        for (int i = 0; i < CORNERS.size(); i++) {
            if (!space.isFree(x + CORNERS.get(i).x(), y + CORNERS.get(i).y())) {
                filled++;
                besidePoint += i == facing.ordinal() || i == facing.turned(1).ordinal() ? 1 : 0;
            }
        }
        if (filled <= 2) {
            return Spin.NONE;
        }
        return besidePoint == 2 || farKick ? Spin.FULL : Spin.MINI;
    }
}
