package wellplayed.tetris.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.RotationSystem;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Well;
import wellplayed.text.Errors;

/**
 * Finds ways to empty a well within a height. Bricks move as in {@link Perft}. What it learns of a stack serves every later
 * queue, so one search should be asked about all the queues of a pattern. For one thread.
 */
public final class PerfectClear {
    /** The most rows of a perfect clear. */
    public static final int MAX_HEIGHT = SixRowBoard.ROWS;

    /** A queue is a number with three bits for each brick, the first lowest; 0 marks its end. */
    private static final int BRICK_BITS = 3;

    private static final long BRICK = (1 << BRICK_BITS) - 1;

    /** What is remembered is dropped beyond so many stacks and verdicts, which keeps it to a few hundred megabytes. */
    private static final int MOST_REMEMBERED = 3_000_000;

    private final Well well;
    private final boolean hold;
    private final int bricksNeeded;
    private final Map<Shape, FloodFills> fills = new EnumMap<>(Shape.class);
    private final List<Map<Long, Stack>> stacksByBricksLeft = new ArrayList<>();
    private final Bitboard before = new Bitboard();
    private final Bitboard after = new Bitboard();
    private int remembered;

    /** Prepares to clear all of a well's lowest rows, and refuses a height that no bricks could fill. */
    public PerfectClear(Well well, int height, boolean hold) {
        if (height < 1 || height > MAX_HEIGHT) {
            throw Errors.invalid("error.pc.height", MAX_HEIGHT, height);
        }
        if (well.height() > height) {
            throw Errors.invalid("error.pc.stack", well.height(), height);
        }
        int empty = height * Bitboard.WIDTH - Long.bitCount(SixRowBoard.of(Bitboard.of(well)));
        this.well = well.copy();
        this.hold = hold;
        this.bricksNeeded = empty % TetrisBrick.SIZE == 0 ? empty / TetrisBrick.SIZE : 0;
        IntStream.rangeClosed(0, bricksNeeded).forEach(left -> stacksByBricksLeft.add(new HashMap<>()));
    }

    /** Returns how many bricks fill the rows, or 0 if no number of them does. */
    public int bricksNeeded() {
        return bricksNeeded;
    }

    /** Tells whether the queue has a perfect clear. The hold starts empty, and a held brick may be played last. */
    public boolean exists(List<Shape> queue) {
        return bricksNeeded > 0 && queue.size() >= bricksNeeded && solves(start(), encode(queue));
    }

    /** Returns the placements of a perfect clear, each in the well as the ones before it leave it. */
    public Optional<List<Placement>> find(List<Shape> queue) {
        if (!exists(queue)) {
            return Optional.empty();
        }
        List<Placement> solution = new ArrayList<>();
        Well current = well.copy();
        Stack stack = start();
        for (long rest = encode(queue); stack.bricksLeft > 0; ) {
            long played = winner(stack, rest) == null ? swapped(rest) : rest;
            stack = requireNonNull(winner(stack, played));
            solution.add(placeToReach(current, shapeOf(played), stack.field));
            rest = played >>> BRICK_BITS;
        }
        return Optional.of(solution);
    }

    /** Finds the placement that turns a well into a field, and makes it. */
    private static Placement placeToReach(Well current, Shape shape, long field) {
        Placement found = new MoveGenerator(RuleSet.MODERN, current.rows(), false)
                .list(current, shape).stream()
                        .filter(placement -> {
                            Well next = placement.appliedTo(current.copy());
                            return next.height() <= MAX_HEIGHT && SixRowBoard.of(Bitboard.of(next)) == field;
                        })
                        .findFirst()
                        .orElseThrow();
        found.appliedTo(current);
        return found;
    }

    private Stack start() {
        return stack(SixRowBoard.of(Bitboard.of(well)), bricksNeeded);
    }

    /** With a hold, either of the first two bricks can be played, and the other then comes first. */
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
        boolean solved = winner(stack, queue) != null || (other != queue && winner(stack, other) != null);
        if (stack.bricksLeft > 2) { // Near the end, searching again is cheaper than looking up.
            stack.cache = stack.cache == null ? new QueueCache() : stack.cache;
            stack.cache.put(key, solved);
            remembered++;
        }
        return solved;
    }

    /** Returns a stack that the queue's first brick leads to, and from which the others clear. */
    private @Nullable Stack winner(Stack stack, long queue) {
        Shape shape = shapeOf(queue);
        Stack[] nexts = stack.next[shape.ordinal()];
        if (nexts == null) {
            nexts = successors(stack, shape);
            stack.next[shape.ordinal()] = nexts;
        }
        for (Stack next : nexts) {
            if (solves(next, queue >>> BRICK_BITS)) {
                return next;
            }
        }
        return null;
    }

    /** Returns the stacks that a brick can leave and that are not plainly hopeless, the tidiest first. */
    private Stack[] successors(Stack stack, Shape shape) {
        forgetIfFull();
        SixRowBoard.unpack(stack.field, before);
        int rows = SixRowBoard.rowsLeft(stack.field, stack.bricksLeft);
        FloodFill fill = fills.computeIfAbsent(shape, key -> new FloodFills(key, RotationSystem.SRS, false))
                .run(before, Perft.START_X, Perft.START_Y);
        long[] places = fill.restingPlaces();
        List<Stack> found = new ArrayList<>();
        for (int index = 0; index < places.length; index++) {
            RotationSlice slice = fill.slices[index];
            for (long left = places[index]; left != 0; left &= left - 1) {
                int bit = Long.numberOfTrailingZeros(left);
                if (fill.layout.yOf(bit) + slice.brick.height <= rows) {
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
        // Fields differ in few bits of their hash codes, so they are mixed first; an odd factor loses nothing.

        return stacksByBricksLeft.get(bricksLeft).computeIfAbsent(field * Bitboard.SCRAMBLE, key -> {
            remembered++;
            return new Stack(field, bricksLeft);
        });
    }

    private void forgetIfFull() {
        if (remembered > MOST_REMEMBERED) {
            remembered = 0;
            for (Map<Long, Stack> stacks : stacksByBricksLeft) {
                stacks.values().forEach(Stack::forget);
                stacks.clear();
            }
        }
    }

    private long encode(List<Shape> queue) {
        long code = 0;
        for (int i = Math.min(queue.size(), bricksNeeded + (hold ? 1 : 0)) - 1; i >= 0; i--) {
            code = code << BRICK_BITS | (queue.get(i).ordinal() + 1);
        }
        return code;
    }

    private static Shape shapeOf(long queue) {
        return Shape.ALL.get((int) (queue & BRICK) - 1);
    }

    private static long swapped(long queue) {
        long difference = (queue ^ queue >>> BRICK_BITS) & BRICK;
        return queue ^ (difference | difference << BRICK_BITS);
    }

    /** A position, with where each shape leads from it, and which queues are known to clear it or not. */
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

        void forget() {
            Arrays.fill(next, null);
            cache = null;
        }
    }
}
