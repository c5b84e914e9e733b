package wellplayed.tetris.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Well;
import wellplayed.text.Errors;

/**
 * A depth-first search for perfect clears within a given height. Bricks start as in {@link Perft}. Results are cached
 * for each stack and reused for later queues, so use one instance for all queues of a pattern. A stack is
 * given up early if the remaining bricks have no {@linkplain Tilings tiling} of its empty cells. Not thread-safe.
 */
public final class PerfectClear {
    /** The greatest height of a perfect clear that can be searched. */
    public static final int MAX_HEIGHT = SixRowBoard.ROWS;

    public static final int USUAL_HEIGHT = 4;

    /** A queue is encoded with three bits for each brick, the first brick lowest; 0 marks its end. */
    private static final int BRICK_BITS = 3;

    private static final long BRICK_MASK = (1 << BRICK_BITS) - 1;

    /** With no more bricks left than this, searching is cheaper than caching a result or looking for a tiling. */
    private static final int FEW_BRICKS = 2;

    /** The heap allowed for each cached stack, list of successors or result. It leaves most of the heap free. */
    private static final int HEAP_BYTES_PER_ITEM = 400;

    private static final int MAX_CACHED = 3_000_000;

    private final Well well;
    private final int rows;
    private final long startField;
    private final boolean hold;
    private final Movement movement;
    private final int bricksNeeded;
    private final Map<Shape, FloodFill.Selector> fills = new EnumMap<>(Shape.class);
    private final List<Map<Long, Stack>> stacksByBricksLeft = new ArrayList<>();
    private final Bitboard before = new Bitboard();
    private final Bitboard after = new Bitboard();
    private final Tilings tilings = new Tilings();

    /** The caches are emptied beyond this many items. That costs time, but never changes an answer. */
    private final long cacheLimit;

    private int cached;

    /**
     * Prepares to clear the lowest rows. A row that is full counts as one of them, and as already cleared.
     *
     * @throws IllegalArgumentException if the height is not 1 to {@link #MAX_HEIGHT}, or is below the stack's
     */
    public PerfectClear(Well well, int height, boolean hold, Movement movement) {
        this(
                well,
                height,
                hold,
                movement,
                Math.min(MAX_CACHED, Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_ITEM));
    }

    PerfectClear(Well well, int height, boolean hold, Movement movement, long cacheLimit) {
        if (height < 1 || height > MAX_HEIGHT) {
            throw Errors.invalid("error.pc.height", MAX_HEIGHT, height);
        }
        if (well.height() > height) {
            throw Errors.invalid("error.pc.stack", well.height(), height);
        }
        this.well = well.copy();
        this.rows = height - this.well.removeFullRows().size();
        this.startField = SixRowBoard.of(Bitboard.of(this.well));
        int empty = rows * Bitboard.WIDTH - Long.bitCount(startField);
        this.hold = hold;
        this.movement = movement;
        this.cacheLimit = cacheLimit;
        this.bricksNeeded = empty % TetrisBrick.SIZE == 0 ? empty / TetrisBrick.SIZE : 0;
        IntStream.rangeClosed(0, bricksNeeded).forEach(left -> stacksByBricksLeft.add(new HashMap<>()));
    }

    /** Returns the usual height of a perfect clear from a stack: the least, from four rows up, that whole bricks fill. */
    public static int usualHeight(Well well) {
        int cells = IntStream.range(0, well.height())
                .map(y -> Long.bitCount(well.mask(y)))
                .sum();
        int least = Math.max(USUAL_HEIGHT, well.height());
        return (least * Bitboard.WIDTH - cells) % TetrisBrick.SIZE == 2 ? least + 1 : least;
    }

    /** Returns the well that a solution starts from, which is the given one without its full rows. */
    public Well startingWell() {
        return well.copy();
    }

    /** Returns how many rows the bricks have to clear. If none are left, every queue is a solution. */
    public int rowsToClear() {
        return rows;
    }

    /** Returns how many bricks fill the rows, or 0 if no number of them does. */
    public int bricksNeeded() {
        return bricksNeeded;
    }

    /** Returns how many bricks of a queue can matter, which is one more than are needed if there is a hold. */
    public int bricksUsable() {
        return bricksNeeded + (hold ? 1 : 0);
    }

    boolean hasHold() {
        return hold;
    }

    Movement movement() {
        return movement;
    }

    /** Tells whether the queue has a perfect clear. The hold starts empty, and a held brick may be played last. */
    public boolean exists(List<Shape> queue) {
        if (bricksNeeded == 0) {
            return rows == 0;
        }
        return queue.size() >= bricksNeeded && solves(stack(startField, bricksNeeded), encode(queue));
    }

    /** Returns the placements of a perfect clear. Each applies to the {@link #startingWell()} after those before it. */
    public Optional<List<Placement>> find(List<Shape> queue) {
        if (!exists(queue)) {
            return Optional.empty();
        }
        List<Placement> solution = new ArrayList<>();
        Well current = well.copy();
        MoveGenerator generator = movement.newGenerator();
        Stack stack = stack(startField, bricksNeeded);
        for (long rest = encode(queue); stack.bricksLeft > 0; ) {
            long played = solvableSuccessor(stack, rest) == null ? swapped(rest) : rest;
            stack = requireNonNull(solvableSuccessor(stack, played));
            solution.add(placeToReach(generator, current, shapeOf(played), stack.field));
            rest = played >>> BRICK_BITS;
        }
        return Optional.of(solution);
    }

    /** Finds the placement that turns the well into the {@link SixRowBoard} {@code field}, and applies it. */
    private static Placement placeToReach(MoveGenerator generator, Well current, Shape shape, long field) {
        for (Placement placement : generator.list(current, shape)) {
            Well next = placement.appliedTo(current.copy());
            if (next.height() <= MAX_HEIGHT && SixRowBoard.of(Bitboard.of(next)) == field) {
                placement.appliedTo(current);
                return placement;
            }
        }
        throw new NoSuchElementException("No placement of " + shape + " leads to the next stack");
    }

    /** Tells whether a queue clears a stack. With hold, either of the first two bricks can be played next. */
    private boolean solves(Stack stack, long queue) {
        if (stack.bricksLeft == 0) {
            return true;
        }
        long other = hold && (queue >>> BRICK_BITS) != 0 ? swapped(queue) : queue;
        long key = Math.min(queue, other);
        int known = stack.cache == null ? QueueCache.UNKNOWN : stack.cache.get(key);
        if (known != QueueCache.UNKNOWN) {
            return known == 1;
        }
        clearCachesIfFull();
        boolean solved = mayTile(stack, queue)
                && (solvableSuccessor(stack, queue) != null
                        || (other != queue && solvableSuccessor(stack, other) != null));
        if (stack.bricksLeft > FEW_BRICKS) {
            stack.cache = stack.cache == null ? new QueueCache() : stack.cache;
            stack.cache.put(key, solved);
            cached++;
        }
        return solved;
    }

    /** Returns false only if the queue's bricks cannot tile the stack's empty cells. */
    private boolean mayTile(Stack stack, long queue) {
        if (stack.bricksLeft <= FEW_BRICKS) {
            return true;
        }
        long supply = 0;
        for (long rest = queue; rest != 0; rest >>>= BRICK_BITS) {
            supply += Tilings.one(shapeOf(rest).ordinal());
        }
        int rowsLeft = SixRowBoard.rowsLeft(stack.field, stack.bricksLeft);
        return tilings.exists(SixRowBoard.emptyCells(stack.field, rowsLeft), supply);
    }

    /** Returns a stack that the queue's first brick leads to and that the other bricks clear, or null if none. */
    private @Nullable Stack solvableSuccessor(Stack stack, long queue) {
        Shape shape = shapeOf(queue);
        Stack[] successors = stack.next[shape.ordinal()];
        if (successors == null) {
            successors = successors(stack, shape);
            stack.next[shape.ordinal()] = successors;
        }
        for (Stack next : successors) {
            if (solves(next, queue >>> BRICK_BITS)) {
                return next;
            }
        }
        return null;
    }

    /** Returns the stacks that a brick can lead to, the most promising first. Some dead ends are left out. */
    private Stack[] successors(Stack stack, Shape shape) {
        cached++;
        SixRowBoard.unpack(stack.field, before);
        int rowsLeft = SixRowBoard.rowsLeft(stack.field, stack.bricksLeft);
        FloodFill fill = fills.computeIfAbsent(
                        shape,
                        key -> new FloodFill.Selector(
                                key, movement.rules().rotationSystem(), movement.halfTurns(), false))
                .run(before, Perft.START_X, Perft.START_Y);
        long[] positions = fill.lockPositions();
        List<Stack> found = new ArrayList<>();
        for (int index = 0; index < positions.length; index++) {
            RotationSlice slice = fill.slices[index];
            for (long left = positions[index]; left != 0; left &= left - 1) {
                int bit = Long.numberOfTrailingZeros(left);
                if (fill.layout.yOf(bit) + slice.brick.height <= rowsLeft) {
                    after.becomeAfter(before, slice.brick, fill.layout.xOf(slice.word, bit), fill.layout.yOf(bit));
                    long field = SixRowBoard.of(after);
                    if (SixRowBoard.isDivisible(field, SixRowBoard.rowsLeft(field, stack.bricksLeft - 1))) {
                        found.add(stack(field, stack.bricksLeft - 1));
                    }
                }
            }
        }
        found.sort(Comparator.comparingInt(next -> next.disorder));
        return found.toArray(new Stack[0]);
    }

    private Stack stack(long field, int bricksLeft) {
        // The hash codes of similar stacks collide, so the key is mixed first. An odd multiplier keeps keys distinct.
        return stacksByBricksLeft.get(bricksLeft).computeIfAbsent(field * Bitboard.HASH_MULTIPLIER, key -> {
            cached++;
            return new Stack(field, bricksLeft);
        });
    }

    private void clearCachesIfFull() {
        if (cached > cacheLimit) {
            cached = 0;
            for (Map<Long, Stack> stacks : stacksByBricksLeft) {
                stacks.values().forEach(Stack::clearCaches);
                stacks.clear();
            }
        }
    }

    private long encode(List<Shape> queue) {
        long code = 0;
        for (int i = Math.min(queue.size(), bricksUsable()) - 1; i >= 0; i--) {
            code = code << BRICK_BITS | (queue.get(i).ordinal() + 1);
        }
        return code;
    }

    private static Shape shapeOf(long queue) {
        return Shape.ALL.get((int) (queue & BRICK_MASK) - 1);
    }

    private static long swapped(long queue) {
        long difference = (queue ^ queue >>> BRICK_BITS) & BRICK_MASK;
        return queue ^ (difference | difference << BRICK_BITS);
    }

    /** A node of the search: a stack, its successors for each shape, and the cached results for queues. */
    private static final class Stack {
        final long field;
        final int bricksLeft;
        final int disorder;
        final Stack[] @Nullable [] next = new Stack[Shape.ALL.size()][];

        @Nullable
        QueueCache cache;

        Stack(long field, int bricksLeft) {
            this.field = field;
            this.bricksLeft = bricksLeft;
            this.disorder = SixRowBoard.disorder(field);
        }

        void clearCaches() {
            Arrays.fill(next, null);
            cache = null;
        }
    }

    /** A hash table of which queues clear one stack. There are millions of entries, so each is just a long. */
    private static final class QueueCache {
        /** The result of {@link #get} for a queue that is not cached. Otherwise it is 1 for yes and 0 for no. */
        static final int UNKNOWN = -1;

        private static final int INITIAL_CAPACITY = 4;

        /** Open addressing, at most half full. An entry is a queue, which is never 0, followed by one result bit. */
        private long[] entries = new long[INITIAL_CAPACITY];

        private int used;

        int get(long queue) {
            long entry = entries[slotOf(queue)];
            return entry == 0 ? UNKNOWN : (int) (entry & 1);
        }

        void put(long queue, boolean clears) {
            entries[slotOf(queue)] = queue << 1 | (clears ? 1 : 0);
            if (++used > entries.length / 2) {
                long[] old = entries;
                entries = new long[2 * old.length];
                for (long entry : old) {
                    if (entry != 0) {
                        entries[slotOf(entry >>> 1)] = entry;
                    }
                }
            }
        }

        private int slotOf(long queue) {
            int slot = (int) ((queue * Bitboard.HASH_MULTIPLIER) >>> Integer.SIZE) & (entries.length - 1);
            while (entries[slot] != 0 && entries[slot] >>> 1 != queue) {
                slot = (slot + 1) & (entries.length - 1);
            }
            return slot;
        }
    }
}
