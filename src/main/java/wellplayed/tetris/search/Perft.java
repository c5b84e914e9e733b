package wellplayed.tetris.search;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RotationSystem;
import wellplayed.text.Errors;

/**
 * Counts the ways to place a queue of bricks, which proves a search for placements right and measures its speed. Each
 * brick starts at (4,19), and has shifts, steps down and quarter turns with kicks. Full rows clear.
 */
public final class Perft {
    /** The longest queue: the count of a longer one could overflow, and would take centuries. */
    public static final int MAX_BRICKS = 11;

    static final int START_X = 4;
    static final int START_Y = 19;

    /** The threads share out the positions at this depth, of which there are enough to keep all of them busy. */
    private static final int SHARED_DEPTH = 3;

    private final FloodFills[] fills;
    private final Bitboard[] boards;
    private final AtomicLong nextUnclaimed;
    private long met;
    private long claimed;

    private Perft(List<Shape> queue, AtomicLong nextUnclaimed) {
        this.nextUnclaimed = nextUnclaimed;
        fills = queue.stream()
                .map(shape -> new FloodFills(shape, RotationSystem.SRS, false))
                .toArray(FloodFills[]::new);
        boards = queue.stream().map(shape -> new Bitboard()).toArray(Bitboard[]::new);
        claimed = nextUnclaimed.getAndIncrement();
    }

    /** Returns the number of sequences of placements. Those that cover the same cells count once. */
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
        long[] places = fill.restingPlaces();
        return depth == fills.length - 1 ? bitCount(places) : countAfterEach(board, depth, fill, places);
    }

    private long countAfterEach(Bitboard board, int depth, FloodFill fill, long[] places) {
        long count = 0;
        for (int index = 0; index < places.length; index++) {
            RotationSlice slice = fill.slices[index];
            for (long left = places[index]; left != 0; left &= left - 1) {
                int bit = Long.numberOfTrailingZeros(left);
                boards[depth].becomeAfter(board, slice.brick, fill.layout.xOf(slice.word, bit), fill.layout.yOf(bit));
                count += countFrom(boards[depth], depth + 1);
            }
        }
        return count;
    }

    private static int bitCount(long[] words) {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** Every thread meets the shared positions in the same order, and counts those whose numbers it has drawn. */
    private boolean claimPosition() {
        if (met > claimed) {
            claimed = nextUnclaimed.getAndIncrement();
        }
        return met++ == claimed;
    }
}
