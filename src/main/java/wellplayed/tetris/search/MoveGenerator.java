package wellplayed.tetris.search;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.RotationSystem;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/**
 * Lists the {@link PackedPlacement}s at which a newly spawned brick can lock, using a {@link FloodFill}. The list is
 * reused to avoid allocation, so each search replaces the previous result. Not thread-safe.
 */
public final class MoveGenerator {
    /** An upper bound on the placements: four rotations in the highest stack, each with every spin. */
    public static final int CAPACITY = 4096;

    private static final Spin[] SPINS = Spin.values();

    private final RuleSet rules;
    private final int rows;
    private final boolean hasClutch;
    private final ShapeTables[] tablesByShape;

    /** The cells that any shape covers as it spawns, if the stack is in the way. */
    private final Bitboard spawnCells = new Bitboard();

    private final int[] placements = new int[CAPACITY];
    private final int[] heights = new int[Bitboard.WIDTH];
    private int size;

    /** Creates a generator for a well with that many visible rows. Half turns also need rules that allow them. */
    public MoveGenerator(RuleSet rules, int rows, boolean halfTurns) {
        this.rules = rules;
        this.rows = rows;
        hasClutch = rules.has(Property.CLUTCH);
        Well open = new Well(rows, Bitboard.WIDTH);
        Well blocked = new Well(rows, Bitboard.WIDTH);
        blocked.fill(Collections.nCopies(rows, "G".repeat(Bitboard.WIDTH)));
        boolean usesHalfTurns = halfTurns && rules.has(Property.HALF_TURN);
        tablesByShape = Shape.ALL.stream()
                .map(shape -> new ShapeTables(
                        new FloodFill.Selector(
                                shape,
                                rules.rotationSystem(),
                                usesHalfTurns,
                                rules.rotationSystem().canSpin(shape)),
                        Footprint.distinct(shape),
                        rules.spawnRule().newBrick(shape, open),
                        rules.spawnRule().newBrick(shape, blocked).getY()))
                .toArray(ShapeTables[]::new);
        for (Shape shape : Shape.ALL) {
            for (Cell cell : rules.spawnRule().newBrick(shape, blocked).getCells()) {
                spawnCells.columns[cell.x()] |= Bitboard.bit(cell.y());
            }
        }
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return placements[index];
    }

    /** Returns the placements of a brick that does not follow a clear. */
    public List<Placement> list(Well well, Shape shape) {
        return list(well, shape, false);
    }

    /** Returns the result of {@link #find} as objects. */
    public List<Placement> list(Well well, Shape shape, boolean afterClear) {
        find(Bitboard.of(well), shape, afterClear);
        return toList();
    }

    /** Lists the placements of a brick that rises until it fits if its spawn is blocked, as it does in practice. */
    public List<Placement> listLifted(Well well, Shape shape) {
        Bitboard board = Bitboard.of(well);
        findFrom(board, shape, tablesByShape[shape.ordinal()].liftedY(board));
        return toList();
    }

    /** Returns the placements that were last found, as objects. */
    List<Placement> toList() {
        return Arrays.stream(placements, 0, size)
                .mapToObj(PackedPlacement::toPlacement)
                .toList();
    }

    /**
     * Lists every reachable set of cells, tucks included, once for each spin that it can be reached with.
     *
     * @param afterClear whether the last brick cleared a line, which allows a {@linkplain Property#CLUTCH clutch}
     */
    public void find(Bitboard board, Shape shape, boolean afterClear) {
        ShapeTables tables = tablesByShape[shape.ordinal()];
        findFrom(board, shape, hasClutch && afterClear ? tables.liftedY(board) : tables.startY(board));
    }

    private void findFrom(Bitboard board, Shape shape, int startY) {
        size = 0;
        ShapeTables tables = tablesByShape[shape.ordinal()];
        FloodFill fill = tables.fills.run(board, tables.start.getX(), startY);
        int start = PackedPlacement.of(shape, Facing.NORTH, tables.start.getX(), startY);
        boolean canSpin = rules.rotationSystem().canSpin(shape);
        long[] positions = fill.lockPositions();
        for (int index = 0; index < positions.length; index++) {
            RotationSlice slice = fill.slices[index];
            long stuck = canSpin ? fill.stuck(index) : 0;
            for (long left = positions[index]; left != 0; left &= left - 1) {
                int bit = Long.numberOfTrailingZeros(left);
                int packed = PackedPlacement.of(slice.brick, fill.layout.xOf(slice.word, bit), fill.layout.yOf(bit));
                if (canSpin && ((stuck >>> bit & 1) != 0 || (shape == Shape.T && hasThreeCorners(board, packed)))) {
                    addSpins(board, packed, fill, index, 1L << bit, packed == start);
                } else {
                    placements[size++] = packed;
                }
            }
        }
    }

    /** Adds a placement once for each spin that it can be reached with, in any rotation that covers its cells. */
    private void addSpins(Bitboard board, int packed, FloodFill fill, int canonical, long bit, boolean atStart) {
        int spins = atStart ? 1 << Spin.NONE.ordinal() : 0;
        for (int slice = canonical; slice < fill.slices.length; slice++) {
            if (fill.slices[slice].canonical == canonical) {
                spins |= (fill.straightArrivals(slice) & bit) != 0 ? 1 << Spin.NONE.ordinal() : 0;
                for (RotationSlice.Kick kick : fill.slices[slice].kicks) {
                    if (fill.arrivals(kick, bit) != 0) {
                        spins |= 1
                                << spinAt(rules.rotationSystem(), board, packed, kick.far())
                                        .ordinal();
                    }
                }
            }
        }
        for (; spins != 0; spins &= spins - 1) {
            placements[size++] = PackedPlacement.with(packed, SPINS[Integer.numberOfTrailingZeros(spins)]);
        }
    }

    /** Tells whether a T has three blocked corners, which is all that SRS asks of a spin. */
    private static boolean hasThreeCorners(Bitboard board, int packed) {
        Cell corner = PackedPlacement.brick(packed).corner;
        int x = PackedPlacement.left(packed) - corner.x();
        long above = Bitboard.bit(PackedPlacement.bottom(packed) - corner.y() + 1);
        long rows = above | above << 2;
        long freeLeft = x == 0 ? 0 : rows & ~board.columns[x - 1];
        long freeRight = x == Bitboard.WIDTH - 1 ? 0 : rows & ~board.columns[x + 1];
        return Long.bitCount(freeLeft) + Long.bitCount(freeRight) <= 1;
    }

    private static Spin spinAt(RotationSystem system, Bitboard board, int packed, boolean farKick) {
        Footprint brick = PackedPlacement.brick(packed);
        int x = PackedPlacement.left(packed) - brick.corner.x();
        int y = PackedPlacement.bottom(packed) - brick.corner.y();
        return system.spin(board, brick.shape, brick.facing, x, y, farKick);
    }

    /** Lists only the placements that a straight drop from above reaches and that are wholly inside the well. */
    public void findDrops(Bitboard board, Shape shape) {
        size = 0;
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            heights[x] = Bitboard.heightOf(board.columns[x]);
        }
        for (Footprint brick : tablesByShape[shape.ordinal()].bricks) {
            for (int x = 0; x + brick.width <= Bitboard.WIDTH; x++) {
                int y = 0;
                for (int i = 0; i < brick.width; i++) {
                    y = Math.max(y, heights[x + i] - brick.underside[i]);
                }
                placements[size] = PackedPlacement.of(brick, x, y);
                size += y + brick.height <= rows ? 1 : 0;
            }
        }
    }

    /** Tells whether a placement that left the board {@code after} tops out, or blocks the spawn of any shape. */
    public boolean isOut(int packed, Bitboard after, boolean cleared) {
        if (rules.spawnRule().isOut(PackedPlacement.bottom(packed), after.height(), rows)) {
            return true;
        }
        return after.height() >= rows - 1 && !(hasClutch && cleared) && after.overlaps(spawnCells);
    }

    /**
     * The precomputed data of one shape.
     *
     * @param start the brick as it spawns in an empty well
     * @param blockedY the row at which it spawns if the stack is in the way
     */
    private record ShapeTables(FloodFill.Selector fills, List<Footprint> bricks, TetrisBrick start, int blockedY) {
        int startY(Bitboard board) {
            int y = start.getY();
            return board.height() <= y || (fits(board, y) && fits(board, blockedY)) ? y : blockedY;
        }

        /** Returns the lowest row, from that of the spawn up, at which the brick fits. */
        int liftedY(Bitboard board) {
            int y = startY(board);
            while (!fits(board, y)) {
                y++;
            }
            return y;
        }

        boolean fits(Bitboard board, int y) {
            return bricks.get(0).fits(board, start.getX(), y);
        }
    }
}
