package wellplayed.tetris.tetrio;

import java.util.ArrayList;
import java.util.List;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;

/** TETR.IO's shapes and its kicks, which it calls SRS+. A piece turns within a square box. Rows count downwards. */
final class Geometry {
    private static final int FACINGS = Facing.values().length;

    /** The cells of each shape in its box, as it spawns, in the order of {@link Shape#ALL}. */
    private static final List<String> SPAWN_CELLS = List.of(
            "0,1 1,1 2,1 3,1",
            "0,0 1,0 0,1 1,1",
            "1,0 0,1 1,1 2,1",
            "2,0 0,1 1,1 2,1",
            "0,0 0,1 1,1 2,1",
            "1,0 2,0 0,1 1,1",
            "0,0 1,0 1,1 2,1");

    /** Each line has the facings before and after a turn, the kicks of J, L, S, T and Z, and the kicks of I. */
    private static final String KICK_TABLE = """
            0>1 | -1,0 -1,-1 0,2 -1,2         | 1,0 -2,0 -2,1 1,-2
            1>0 | 1,0 1,1 0,-2 1,-2           | -1,0 2,0 -1,2 2,-1
            1>2 | 1,0 1,1 0,-2 1,-2           | -1,0 2,0 -1,-2 2,1
            2>1 | -1,0 -1,-1 0,2 -1,2         | -2,0 1,0 -2,-1 1,2
            2>3 | 1,0 1,-1 0,2 1,2            | 2,0 -1,0 2,-1 -1,2
            3>2 | -1,0 -1,1 0,-2 -1,-2        | 1,0 -2,0 1,-2 -2,1
            3>0 | -1,0 -1,1 0,-2 -1,-2        | 1,0 -2,0 1,2 -2,-1
            0>3 | 1,0 1,-1 0,2 1,2            | -1,0 2,0 2,1 -1,-2
            0>2 | 0,-1 1,-1 -1,-1 1,0 -1,0    | 0,-1
            2>0 | 0,1 -1,1 1,1 -1,0 1,0       | 0,1
            1>3 | 1,0 1,-2 1,-1 0,-2 0,-1     | 1,0
            3>1 | -1,0 -1,-2 -1,-1 0,-2 0,-1  | -1,0
            """;

    private static final Offset[][][] CELLS = new Offset[Shape.ALL.size()][FACINGS][];
    private static final Offset[][][] KICKS = new Offset[FACINGS][FACINGS][];
    private static final Offset[][][] I_KICKS = new Offset[FACINGS][FACINGS][];
    private static final Offset[] NO_KICKS = {};

    static {
        for (Shape shape : Shape.ALL) {
            Offset[] cells = parse(SPAWN_CELLS.get(shape.color()));
            for (int facing = 0; facing < FACINGS; facing++) {
                CELLS[shape.color()][facing] = cells;
                cells = turnedClockwise(cells, boxSize(shape));
            }
        }
        for (String line : KICK_TABLE.split("\n", 0)) {
            String[] columns = line.split("\\|", 0);
            int from = line.charAt(0) - '0';
            int to = line.charAt(2) - '0';
            KICKS[from][to] = parse(columns[1]);
            I_KICKS[from][to] = parse(columns[2]);
        }
    }

    private static final int I_BOX = 4;
    private static final int USUAL_BOX = 3;

    private Geometry() {}

    static int boxSize(Shape shape) {
        return shape == Shape.I ? I_BOX : shape == Shape.O ? 2 : USUAL_BOX;
    }

    /** Returns the four cells in the box. The caller must not change the array. */
    static Offset[] cells(Shape shape, Facing facing) {
        return CELLS[shape.color()][facing.ordinal()];
    }

    /** Returns the places to try, in order, if a turn does not fit as it is. The caller must not change the array. */
    static Offset[] kicks(Shape shape, Facing from, Facing to) {
        return shape == Shape.O ? NO_KICKS : (shape == Shape.I ? I_KICKS : KICKS)[from.ordinal()][to.ordinal()];
    }

    private static Offset[] turnedClockwise(Offset[] cells, int box) {
        Offset[] turned = new Offset[cells.length];
        for (int i = 0; i < cells.length; i++) {
            turned[i] = new Offset(box - 1 - cells[i].down(), cells[i].right());
        }
        return turned;
    }

    private static Offset[] parse(String pairs) {
        List<Offset> offsets = new ArrayList<>();
        for (String pair : pairs.strip().split(" ", 0)) {
            String[] numbers = pair.split(",", 0);
            offsets.add(new Offset(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1])));
        }
        return offsets.toArray(new Offset[0]);
    }

    /** A distance in columns and rows. */
    record Offset(int right, int down) {}
}
