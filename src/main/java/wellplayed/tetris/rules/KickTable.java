package wellplayed.tetris.rules;

import java.util.Arrays;
import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;

/** The kicks of every rotation of every shape. SRS and SRS+ differ only in those of the I. */
final class KickTable {
    // The SRS kicks as {right, up}. The rows of each table are for a rotation from north, east, south and west.
    private static final int[][][] CLOCKWISE = {
        {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
        {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
        {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
        {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}
    };
    private static final int[][][] CLOCKWISE_I = {
        {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
        {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
        {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
        {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}
    };
    private static final int[][][] HALF_TURN = {
        {{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}},
        {{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}},
        {{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}},
        {{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}
    };

    // SRS+ kicks an I alike to the left and to the right, so its two directions need a table each.
    private static final int[][][] PLUS_CLOCKWISE_I = {
        {{0, 0}, {1, 0}, {-2, 0}, {-2, -1}, {1, 2}},
        {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
        {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
        {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}
    };
    private static final int[][][] PLUS_COUNTER_CLOCKWISE_I = {
        {{0, 0}, {-1, 0}, {2, 0}, {2, -1}, {-1, 2}},
        {{0, 0}, {-1, 0}, {2, 0}, {-1, -2}, {2, 1}},
        {{0, 0}, {-2, 0}, {1, 0}, {-2, 1}, {1, -2}},
        {{0, 0}, {1, 0}, {-2, 0}, {1, 2}, {-2, -1}}
    };
    private static final int[][][] PLUS_HALF_TURN_I = {
        {{0, 0}, {0, 1}}, {{0, 0}, {1, 0}}, {{0, 0}, {0, -1}}, {{0, 0}, {-1, 0}}
    };

    static final KickTable SRS = new KickTable(CLOCKWISE_I, reversed(CLOCKWISE_I), HALF_TURN);
    static final KickTable SRS_PLUS = new KickTable(PLUS_CLOCKWISE_I, PLUS_COUNTER_CLOCKWISE_I, PLUS_HALF_TURN_I);

    /** The kicks of the I and of the other shapes, indexed by quarter turns plus 1 and then by starting orientation. */
    private final List<List<List<Cell>>> ofI;

    private final List<List<List<Cell>>> ofOthers = byTurn(CLOCKWISE, reversed(CLOCKWISE), HALF_TURN);

    private KickTable(int[][][] clockwiseI, int[][][] counterClockwiseI, int[][][] halfTurnI) {
        ofI = byTurn(clockwiseI, counterClockwiseI, halfTurnI);
    }

    List<Cell> kicks(Shape shape, Facing from, int quarters) {
        return (shape == Shape.I ? ofI : ofOthers).get(quarters + 1).get(from.ordinal());
    }

    /** Returns the counter-clockwise kicks: those of the clockwise rotation that undoes each rotation, negated. */
    private static int[][][] reversed(int[][][] clockwise) {
        return Arrays.stream(Facing.values())
                .map(from -> Arrays.stream(clockwise[from.turned(-1).ordinal()])
                        .map(kick -> new int[] {-kick[0], -kick[1]})
                        .toArray(int[][]::new))
                .toArray(int[][][]::new);
    }

    private static List<List<List<Cell>>> byTurn(int[][][] clockwise, int[][][] counterClockwise, int[][][] halfTurn) {
        return List.of(cells(counterClockwise), List.of(), cells(clockwise), cells(halfTurn));
    }

    private static List<List<Cell>> cells(int[][][] table) {
        return Arrays.stream(table)
                .map(kicks -> Arrays.stream(kicks)
                        .map(kick -> new Cell(kick[0], kick[1]))
                        .toList())
                .toList();
    }
}
