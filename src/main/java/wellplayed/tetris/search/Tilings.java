package wellplayed.tetris.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.search.Arrangement.Part;

/**
 * Tells whether the empty cells of a {@link SixRowBoard} can be tiled by given bricks, whatever their order and however
 * they would get there. Every perfect clear is such a tiling, so {@link PerfectClear} skips a stack that has none.
 *
 * <p>A tile may be split between rows that are not neighbours, because the rows between them may have cleared by the
 * time that the brick is played. Here the O is split by a row that the I completes first:
 *
 * <pre>
 * # # # # # # # # O O
 * # # # # # # I I I I
 * # # # # # # # # O O
 * </pre>
 *
 * <p>The search covers the first empty cell in every possible way, and so works from the left to the right. Its results
 * are cached in a table of limited size, in which a new result replaces an old one. Not thread-safe.
 */
final class Tilings {
    /** A supply of bricks is one number, with this many bits for the count of each shape. */
    private static final int COUNT_BITS = 5;

    private static final int COUNT_MASK = (1 << COUNT_BITS) - 1;
    private static final int CELLS = SixRowBoard.ROWS * Bitboard.WIDTH;

    /** For each cell and shape, the tiles whose first cell that is. */
    private static final long[][][] TILES = allTiles();

    private static final int MIN_ENTRIES = 1 << 10;

    /** The largest table takes 16 MB. */
    private static final int MAX_ENTRIES = 1 << 20;

    /** Each entry is two numbers: the empty cells, and the supply followed by one bit for the result. */
    private long[] table = new long[2 * MIN_ENTRIES];

    private int stored;

    /** Returns the supply that holds one brick of a shape. Supplies can be added and subtracted. */
    static long one(int shapeOrdinal) {
        return 1L << (shapeOrdinal * COUNT_BITS);
    }

    static long supplyOf(List<Shape> bricks) {
        return bricks.stream().mapToLong(shape -> one(shape.ordinal())).sum();
    }

    /** Tells whether bricks from the supply can cover exactly these cells. Some may be left over. */
    boolean exists(long empty, long supply) {
        if (empty == 0) {
            return true;
        }
        int slot = slotOf(empty, supply);
        if (table[slot] == empty && table[slot + 1] >>> 1 == supply) {
            return (table[slot + 1] & 1) != 0;
        }
        boolean found = search(empty, supply);
        if (++stored > table.length / 2 && table.length / 2 < MAX_ENTRIES) {
            grow();
        }
        store(empty, supply << 1 | (found ? 1 : 0));
        return found;
    }

    private boolean search(long empty, long supply) {
        long[][] tilesByShape = TILES[Long.numberOfTrailingZeros(empty)];
        for (int shape = 0; shape < tilesByShape.length; shape++) {
            if ((supply & one(shape) * COUNT_MASK) != 0) {
                for (long tile : tilesByShape[shape]) {
                    if ((tile & ~empty) == 0 && exists(empty ^ tile, supply - one(shape))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Passes each tiling of these cells to an action, as a list of parts that is only valid during the call. */
    void forEach(long empty, long supply, List<Part> laid, Consumer<List<Part>> action) {
        if (empty == 0) {
            action.accept(laid);
            return;
        }
        long[][] tilesByShape = TILES[Long.numberOfTrailingZeros(empty)];
        for (int shape = 0; shape < tilesByShape.length; shape++) {
            for (long tile : (supply & one(shape) * COUNT_MASK) == 0 ? new long[0] : tilesByShape[shape]) {
                if ((tile & ~empty) == 0 && exists(empty ^ tile, supply - one(shape))) {
                    laid.add(new Part(Shape.ALL.get(shape), SixRowBoard.cellsOf(tile)));
                    forEach(empty ^ tile, supply - one(shape), laid, action);
                    laid.remove(laid.size() - 1);
                }
            }
        }
    }

    private void store(long empty, long supplyAndResult) {
        int slot = slotOf(empty, supplyAndResult >>> 1);
        table[slot] = empty;
        table[slot + 1] = supplyAndResult;
    }

    private void grow() {
        long[] old = table;
        table = new long[2 * old.length];
        for (int slot = 0; slot < old.length; slot += 2) {
            store(old[slot], old[slot + 1]);
        }
    }

    private int slotOf(long empty, long supply) {
        long hash = (empty ^ empty >>> Integer.SIZE) * Bitboard.HASH_MULTIPLIER + supply;
        return (int) ((hash * Bitboard.HASH_MULTIPLIER) >>> Long.numberOfLeadingZeros(table.length - 1L)) & ~1;
    }

    private static long[][][] allTiles() {
        long[][][] tiles = new long[CELLS][Shape.ALL.size()][0];
        for (Shape shape : Shape.ALL) {
            for (long tile : tilesOf(shape)) {
                long[][] byShape = tiles[Long.numberOfTrailingZeros(tile)];
                int count = byShape[shape.ordinal()].length;
                byShape[shape.ordinal()] = Arrays.copyOf(byShape[shape.ordinal()], count + 1);
                byShape[shape.ordinal()][count] = tile;
            }
        }
        return tiles;
    }

    /** Returns a shape's tiles: each rotation, spread over each choice of rows, in each column. */
    private static List<Long> tilesOf(Shape shape) {
        List<Long> tiles = new ArrayList<>();
        for (Footprint brick : Footprint.distinct(shape)) {
            for (int rows = 0; rows < 1 << SixRowBoard.ROWS; rows++) {
                if (Integer.bitCount(rows) == brick.height) {
                    long leftmost = spread(brick, rows);
                    for (int x = 0; x + brick.width <= Bitboard.WIDTH; x++) {
                        tiles.add(leftmost << (x * SixRowBoard.ROWS));
                    }
                }
            }
        }
        return tiles;
    }

    /** Returns a brick's cells at the left wall, with its rows moved to those whose bits are set in {@code rows}. */
    private static long spread(Footprint brick, int rows) {
        long tile = 0;
        for (Cell cell : brick.cells) {
            int higher = rows;
            for (int y = 0; y < cell.y(); y++) {
                higher &= higher - 1;
            }
            tile |= SixRowBoard.bit(cell.x(), Integer.numberOfTrailingZeros(higher));
        }
        return tile;
    }
}
