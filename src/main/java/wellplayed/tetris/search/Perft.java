package wellplayed.tetris.search;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RotationSystem;
import wellplayed.text.Errors;

/**
 * Counts the ways to place a queue of bricks, as perft does in chess, to check a move generator and measure its speed.
 * Each brick spawns at (4,19), and can shift, step down and rotate a quarter turn with SRS kicks. Full rows clear.
 */
public final class Perft {
    /** The longest queue allowed. The count of a longer one could overflow, and would take centuries. */
    public static final int MAX_BRICKS = 11;

    static final int START_X = 4;
    static final int START_Y = 19;

    /** The depth at which the threads divide the positions. It has enough of them to keep all threads busy. */
    private static final int SHARED_DEPTH = 3;

    private final FloodFill.Selector[] fills;
    private final Bitboard[] boards;
    private final AtomicLong nextUnclaimed;
    private long visited;
    private long claimed;

    private Perft(List<Shape> queue, AtomicLong nextUnclaimed) {
        this.nextUnclaimed = nextUnclaimed;
        fills = queue.stream()
                .map(shape -> new FloodFill.Selector(shape, RotationSystem.SRS, false, false))
                .toArray(FloodFill.Selector[]::new);
        boards = queue.stream().map(shape -> new Bitboard()).toArray(Bitboard[]::new);
        claimed = nextUnclaimed.getAndIncrement();
    }

    /** Returns the number of sequences of placements. Placements that cover the same cells count once. */
    public static long count(Bitboard board, List<Shape> queue, int threads) {
        if (queue.isEmpty() || queue.size() > MAX_BRICKS) {
            throw Errors.invalid("error.perft.length", MAX_BRICKS, queue.size());
        }
        AtomicLong nextUnclaimed = new AtomicLong();
        List<CompletableFuture<Long>> parts = IntStream.range(0, threads)
                .mapToObj(part -> CompletableFuture.supplyAsync(
                        () -> new Perft(queue, nextUnclaimed).countFrom(board, 0),
                        task -> new Thread(task, "perft").start()))
                .toList();
        return parts.stream().mapToLong(CompletableFuture::join).sum();
    }

    private long countFrom(Bitboard board, int depth) {
        if (depth == Math.min(SHARED_DEPTH, fills.length - 1) && !claimPosition()) {
            return 0;
        }
        FloodFill fill = fills[depth].run(board, START_X, START_Y);
        return depth == fills.length - 1 ? fill.lockCount() : countAfterEach(board, depth, fill);
    }

    private long countAfterEach(Bitboard board, int depth, FloodFill fill) {
        long[] positions = fill.lockPositions();
        LowBoard low = LowBoard.of(board.columns);
        boolean isNextLast = depth == fills.length - 2 && depth >= SHARED_DEPTH;
        int room = isNextLast && board.height() <= LowBoard.MAX_HEIGHT ? LowBoard.MAX_HEIGHT : 0;
        long count = 0;
        for (int index = 0; index < positions.length; index++) {
            RotationSlice slice = fill.slices[index];
            for (long left = positions[index]; left != 0; left &= left - 1) {
                int bit = Long.numberOfTrailingZeros(left);
                int x = fill.layout.xOf(slice.word, bit);
                int y = fill.layout.yOf(bit);
                // Nearly all boards are those of the last brick, and most of those need no Bitboard.
                LowBoard after = low.plus(slice.brick.lowBoardAt(x), y);
                if (y + slice.brick.height <= room && !after.hasFullRow()) {
                    count += fills[depth + 1]
                            .run(after.evenColumns(), after.oddColumns())
                            .lockCount();
                } else {
                    boards[depth].becomeAfter(board, slice.brick, x, y);
                    count += countFrom(boards[depth], depth + 1);
                }
            }
        }
        return count;
    }

    /** Tells whether this thread counts the next shared position. All threads visit them in the same order. */
    private boolean claimPosition() {
        if (visited > claimed) {
            claimed = nextUnclaimed.getAndIncrement();
        }
        return visited++ == claimed;
    }
}
