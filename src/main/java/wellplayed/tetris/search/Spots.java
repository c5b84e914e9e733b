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
public final class Spots {
    /** More than the places of four facings in the highest stack, each with every spin. */
    private static final int CAPACITY = 4096;

    private static final Spin[] SPINS = Spin.values();

    private final RuleSet rules;
    private final int rows;
    private final Source[] sources;
    private final int[] spots = new int[CAPACITY];
    private final int[] heights = new int[Board.WIDTH];
    private int size;

    /** Makes a list for a well that shows so many rows. Half turns are used if they are allowed and the rules have them. */
    public Spots(RuleSet rules, int rows, boolean halfTurns) {
        this.rules = rules;
        this.rows = rows;
        Well open = new Well(rows, Board.WIDTH);
        Well choked = new Well(rows, Board.WIDTH);
        choked.fill(Collections.nCopies(rows, "G".repeat(Board.WIDTH)));
        sources = Shape.ALL.stream()
                .map(shape -> new Source(
                        new Floods(shape, rules.turning(), halfTurns && rules.has(Property.HALF_TURN)),
                        Footprint.distinct(shape),
                        rules.entry().newBrick(shape, open),
                        rules.entry().newBrick(shape, choked).getY()))
                .toArray(Source[]::new);
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return spots[index];
    }

    /** Returns what {@link #find} lists, as objects. */
    public List<Placement> list(Well well, Shape shape) {
        find(Board.of(well), shape);
        return Arrays.stream(spots, 0, size).mapToObj(Spot::toPlacement).toList();
    }

    /** Lists each set of cells that can be reached, tucks included, once for each spin that it can be reached with. */
    public void find(Board board, Shape shape) {
        size = 0;
        Source source = sources[shape.ordinal()];
        int startY = source.startY(board);
        Flood flood = source.floods.run(board, source.start.getX(), startY);
        int start = Spot.of(shape, Facing.NORTH, source.start.getX(), startY);
        long[] places = flood.restingPlaces();
        for (int index = 0; index < places.length; index++) {
            Lane lane = flood.lanes[index];
            for (long left = places[index]; left != 0; left &= left - 1) {
                int bit = Long.numberOfTrailingZeros(left);
                int spot = Spot.of(lane.brick, flood.packing.xOf(lane.word, bit), flood.packing.yOf(bit));
                if (!rules.turning().canSpin(shape) || spinAt(board, spot, false) == Spin.NONE) {
                    spots[size++] = spot;
                } else {
                    addSpins(board, spot, flood, index, 1L << bit, spot == start);
                }
            }
        }
    }

    /** Adds a placement once for each spin that it can be reached with, in any facing that covers its cells. */
    private void addSpins(Board board, int spot, Flood flood, int twin, long bit, boolean atStart) {
        int spins = atStart ? 1 << Spin.NONE.ordinal() : 0;
        for (int lane = twin; lane < flood.lanes.length; lane++) {
            if (flood.lanes[lane].twin == twin) {
                spins |= (flood.straightArrivals(lane) & bit) != 0 ? 1 << Spin.NONE.ordinal() : 0;
                for (Lane.Kick kick : flood.lanes[lane].kicks) {
                    spins |= flood.arrivals(kick, bit) != 0
                            ? 1 << spinAt(board, spot, kick.far()).ordinal()
                            : 0;
                }
            }
        }
        for (; spins != 0; spins &= spins - 1) {
            spots[size++] = Spot.with(spot, SPINS[Integer.numberOfTrailingZeros(spins)]);
        }
    }

    private Spin spinAt(Board board, int spot, boolean farKick) {
        Footprint brick = Spot.brick(spot);
        int x = Spot.left(spot) - brick.corner.x();
        return rules.turning().spin(board, brick.shape, brick.facing, x, Spot.bottom(spot) - brick.corner.y(), farKick);
    }

    /** Lists only where the brick lands when it is dropped straight from above, and stays wholly inside the well. */
    public void findDrops(Board board, Shape shape) {
        size = 0;
        for (int x = 0; x < Board.WIDTH; x++) {
            heights[x] = Board.heightOf(board.columns[x]);
        }
        for (Footprint brick : sources[shape.ordinal()].bricks) {
            for (int x = 0; x + brick.width <= Board.WIDTH; x++) {
                int y = 0;
                for (int i = 0; i < brick.width; i++) {
                    y = Math.max(y, heights[x + i] - brick.underside[i]);
                }
                spots[size] = Spot.of(brick, x, y);
                size += y + brick.height <= rows ? 1 : 0;
            }
        }
    }

    /** Tells whether a brick that locked on a spot, and left this board, has ended the game or blocks a next brick. */
    public boolean isOut(int spot, Board after) {
        if (rules.entry().isOut(Spot.bottom(spot), after.height(), rows)) {
            return true;
        }
        for (int i = 0; after.height() >= rows - 1 && i < sources.length; i++) {
            if (!sources[i].fits(after, sources[i].chokedY)) {
                return true;
            }
        }
        return false;
    }

    /**
     * What is known of one shape.
     *
     * @param start the brick as it appears in an empty well
     * @param chokedY the height at which it appears if the stack is in the way of that
     */
    private record Source(Floods floods, List<Footprint> bricks, TetrisBrick start, int chokedY) {
        int startY(Board board) {
            int y = start.getY();
            return board.height() <= y || (fits(board, y) && fits(board, chokedY)) ? y : chokedY;
        }

        boolean fits(Board board, int y) {
            return bricks.get(0).fits(board, start.getX(), y);
        }
    }
}
