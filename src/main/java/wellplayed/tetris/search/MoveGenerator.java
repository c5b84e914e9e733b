package wellplayed.tetris.search;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/** Lists the {@link Spot}s at which a new brick can lock. It allocates nothing, and each search replaces the last list. */
public final class MoveGenerator {
    /** More than the places of four facings in the highest stack, each with every spin. */
    private static final int CAPACITY = 4096;

    private static final Spin[] SPINS = Spin.values();

    private final RuleSet rules;
    private final int rows;
    private final ShapeTables[] tablesByShape;
    private final int[] placements = new int[CAPACITY];
    private final int[] heights = new int[Bitboard.WIDTH];
    private int size;

    /** Makes a list for a well that shows so many rows. Half turns are used if they are allowed and the rules have them. */
    public MoveGenerator(RuleSet rules, int rows, boolean halfTurns) {
        this.rules = rules;
        this.rows = rows;
        Well open = new Well(rows, Bitboard.WIDTH);
        Well blocked = new Well(rows, Bitboard.WIDTH);
        blocked.fill(Collections.nCopies(rows, "G".repeat(Bitboard.WIDTH)));
        tablesByShape = Shape.ALL.stream()
                .map(shape -> new ShapeTables(
                        new FloodFills(shape, rules.rotationSystem(), halfTurns && rules.has(Property.HALF_TURN)),
                        Footprint.distinct(shape),
                        rules.spawnRule().newBrick(shape, open),
                        rules.spawnRule().newBrick(shape, blocked).getY()))
                .toArray(ShapeTables[]::new);
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return placements[index];
    }

    /** Returns what {@link #find} lists, as objects. */
    public List<Placement> list(Well well, Shape shape) {
        find(Bitboard.of(well), shape);
        return Arrays.stream(placements, 0, size)
                .mapToObj(PackedPlacement::toPlacement)
                .toList();
    }

    /** Lists each set of cells that can be reached, tucks included, once for each spin that it can be reached with. */
    public void find(Bitboard board, Shape shape) {
        size = 0;
        ShapeTables tables = tablesByShape[shape.ordinal()];
        int startY = tables.startY(board);
        FloodFill fill = tables.fills.run(board, tables.start.getX(), startY);
        int start = PackedPlacement.of(shape, Facing.NORTH, tables.start.getX(), startY);
        long[] places = fill.restingPlaces();
        for (int index = 0; index < places.length; index++) {
            RotationSlice slice = fill.slices[index];
            for (long left = places[index]; left != 0; left &= left - 1) {
                int bit = Long.numberOfTrailingZeros(left);
                int packed = PackedPlacement.of(slice.brick, fill.layout.xOf(slice.word, bit), fill.layout.yOf(bit));
                if (!rules.rotationSystem().canSpin(shape) || spinAt(board, packed, false) == Spin.NONE) {
                    placements[size++] = packed;
                } else {
                    addSpins(board, packed, fill, index, 1L << bit, packed == start);
                }
            }
        }
    }

    /** Adds a placement once for each spin that it can be reached with, in any facing that covers its cells. */
    private void addSpins(Bitboard board, int packed, FloodFill fill, int twin, long bit, boolean atStart) {
        int spins = atStart ? 1 << Spin.NONE.ordinal() : 0;
        for (int slice = twin; slice < fill.slices.length; slice++) {
            if (fill.slices[slice].twin == twin) {
                spins |= (fill.straightArrivals(slice) & bit) != 0 ? 1 << Spin.NONE.ordinal() : 0;
                for (RotationSlice.Kick kick : fill.slices[slice].kicks) {
                    spins |= fill.arrivals(kick, bit) != 0
                            ? 1 << spinAt(board, packed, kick.far()).ordinal()
                            : 0;
                }
            }
        }
        for (; spins != 0; spins &= spins - 1) {
            placements[size++] = PackedPlacement.with(packed, SPINS[Integer.numberOfTrailingZeros(spins)]);
        }
    }

    private Spin spinAt(Bitboard board, int packed, boolean farKick) {
        Footprint brick = PackedPlacement.brick(packed);
        int x = PackedPlacement.left(packed) - brick.corner.x();
        return rules.rotationSystem()
                .spin(board, brick.shape, brick.facing, x, PackedPlacement.bottom(packed) - brick.corner.y(), farKick);
    }

    /** Lists only where the brick lands when it is dropped straight from above, and stays wholly inside the well. */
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

    /** Tells whether a brick that locked on a spot, and left this board, has ended the game or blocks a next brick. */
    public boolean isOut(int packed, Bitboard after) {
        if (rules.spawnRule().isOut(PackedPlacement.bottom(packed), after.height(), rows)) {
            return true;
        }
        for (int i = 0; after.height() >= rows - 1 && i < tablesByShape.length; i++) {
            if (!tablesByShape[i].fits(after, tablesByShape[i].blockedY)) {
                return true;
            }
        }
        return false;
    }

    /**
     * What is known of one shape.
     *
     * @param start the brick as it appears in an empty well
     * @param blockedY the height at which it appears if the stack is in the way of that
     */
    private record ShapeTables(FloodFills fills, List<Footprint> bricks, TetrisBrick start, int blockedY) {
        int startY(Bitboard board) {
            int y = start.getY();
            return board.height() <= y || (fits(board, y) && fits(board, blockedY)) ? y : blockedY;
        }

        boolean fits(Bitboard board, int y) {
            return bricks.get(0).fits(board, start.getX(), y);
        }
    }
}
