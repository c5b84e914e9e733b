package wellplayed.tetris.search;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RotationSystem;
import wellplayed.tetris.search.RotationSlice.BitShift;
import wellplayed.tetris.search.RotationSlice.Kick;

/**
 * Finds every position that a brick can reach, by a flood fill over bitboards of positions. For each
 * {@link RotationSlice} it keeps two words: {@code free}, where the brick fits, and {@code reached}, where it can get
 * to.
 *
 * <p>The fill first drops the brick straight down. Adding a reached bit to {@code free} carries through the run of free
 * positions below it, so the free bits that the addition changes are those that the brick falls through:
 *
 * <pre>
 * row            0 1 2 3 4 5    (one column, high bit first)
 * free           1 0 1 1 1 1
 * start          0 0 0 0 0 1
 * free + start   1 1 0 0 0 0
 * reached        0 0 1 1 1 1    (row 0 is free, but under an overhang)
 * </pre>
 *
 * <p>That reaches most positions. A slice that still has unreached free positions is <em>pending</em>. Each pending
 * slice gains the positions that one shift or one rotation leads to from a reached position, and drops those too, until
 * nothing changes. The brick can lock at each reached position that has no free position below it.
 *
 * <p>A run allocates nothing, and its result is valid until the next run.
 */
final class FloodFill {
    final BitLayout layout;
    final RotationSlice[] slices;

    private final long[] filled;
    private final long[] free;
    private final long[] reached;
    private final long[] locks;

    private final String name;
    private @Nullable UnrolledFill unrolled;
    private int runsUntilUnrolled;
    private int lockCount;

    private FloodFill(
            Shape shape, BitLayout layout, RotationSystem rotationSystem, boolean halfTurns, int runsUntilUnrolled) {
        this.layout = layout;
        this.runsUntilUnrolled = runsUntilUnrolled;
        name = UnrolledFill.nameOf(shape, layout, rotationSystem, halfTurns);
        slices = RotationSlice.allOf(shape, layout, rotationSystem, halfTurns);
        filled = new long[layout.words];
        free = new long[slices.length];
        reached = new long[slices.length];
        locks = new long[slices.length];
    }

    /** Fills from every position of the top row. The brick must be able to pass over the stack in every rotation. */
    private void runFromAbove(long wanted) {
        UnrolledFill fast = unrolled;
        if (fast != null) {
            lockCount = fast.run(filled[0], filled[filled.length - 1], wanted, free, reached, locks);
            return;
        } else if (--runsUntilUnrolled == 0 && UnrolledFill.LAYOUTS.contains(layout)) {
            unrolled = UnrolledFill.named(name);
        }
        long pending = 0;
        for (int slice = 0; slice < slices.length; slice++) {
            long room = slices[slice].inside & ~slices[slice].blocked(filled);
            long fallen = dropped(layout.top & room, room);
            free[slice] = room;
            reached[slice] = fallen;
            pending |= (long) Integer.signum(Long.bitCount(room ^ fallen)) << slice;
        }
        spread(pending);
    }

    /** Fills from a brick in its spawn rotation at (x, y). */
    private void runFrom(int x, int y) {
        for (int slice = 0; slice < slices.length; slice++) {
            free[slice] = slices[slice].inside & ~slices[slice].blocked(filled);
            reached[slice] = 0;
        }
        Cell corner = slices[0].brick.corner;
        int start = layout.wordOf(x + corner.x());
        reached[start] = dropped(free[start] & 1L << layout.bitOf(x + corner.x(), y + corner.y()), free[start]);
        spread((1L << slices.length) - 1);
    }

    private void pack(Bitboard board) {
        for (int word = 0; word < layout.words; word++) {
            filled[word] = layout.pack(board.columns, word);
        }
    }

    /** Grows {@code reached} until it stops changing, and finds the lock positions. Shifts are cheaper than rotations, so they go first. */
    private void spread(long initiallyPending) {
        long pending = initiallyPending;
        while (pending != 0) {
            pending = spreadByShifts(pending);
            if (!spreadByRotations(pending)) {
                break;
            }
        }
        for (int slice = 0; slice < slices.length; slice++) {
            locks[slice] = 0;
            locks[slices[slice].canonical] |= reached[slice] & (~(free[slice] >>> 1) | layout.floor);
        }
        lockCount = 0;
        for (long positions : locks) {
            lockCount += Long.bitCount(positions);
        }
    }

    /** Applies left and right shifts until they add nothing. Returns the slices still pending, one bit each. */
    private long spreadByShifts(long initiallyPending) {
        long pending = initiallyPending;
        long grown;
        do {
            grown = 0;
            for (long left = pending; left != 0; left &= left - 1) {
                int slice = Long.numberOfTrailingZeros(left);
                long wanted = free[slice] & ~reached[slice];
                long gained = dropped(wanted & shiftsInto(slices[slice]), wanted);
                reached[slice] |= gained;
                grown |= gained;
                pending ^= (long) (1 - Integer.signum(Long.bitCount(wanted ^ gained))) << slice;
            }
        } while (grown != 0 && pending != 0);
        return pending;
    }

    /** Tries every kick into the pending slices once, and tells whether that reached a new position. */
    private boolean spreadByRotations(long pending) {
        long grown = 0;
        for (long left = pending; left != 0; left &= left - 1) {
            int slice = Long.numberOfTrailingZeros(left);
            long wanted = free[slice] & ~reached[slice];
            long gained = 0;
            for (Kick kick : slices[slice].kicks) {
                gained |= arrivals(kick, wanted);
            }
            reached[slice] |= dropped(gained, wanted);
            grown |= gained;
        }
        return grown != 0;
    }

    private long shiftsInto(RotationSlice slice) {
        return slice.fromLeft.from(reached) | slice.fromRight.from(reached);
    }

    /** Returns those of the wanted positions at which a rotation ends by using exactly this kick. */
    long arrivals(Kick kick, long wanted) {
        BitShift shift = kick.shift();
        long arrivals = shift.from(reached) & wanted;
        if (arrivals == 0) {
            return 0;
        }
        long kickedEarlier = 0;
        for (BitShift earlier : kick.earlier()) {
            kickedEarlier |= earlier.backward(free[earlier.target()]) | earlier.exitsAtTop();
        }
        return arrivals & ~shift.forward(kickedEarlier);
    }

    /** Returns the positions of a slice that a shift or a step down leads to. */
    long straightArrivals(int slice) {
        return shiftsInto(slices[slice]) | (reached[slice] << 1 & ~layout.top);
    }

    /** Returns the positions of a slice from which the brick can move neither left, right nor up. */
    long stuck(int slice) {
        return ~(slices[slice].fromLeft.from(free)
                | slices[slice].fromRight.from(free)
                | free[slice] << 1
                | layout.top);
    }

    /** Returns the positions, and all that the brick falls through from them while it stays within {@code room}. */
    private long dropped(long positions, long room) {
        // Leaving out the floor keeps a carry from entering the next column.
        long run = room & ~layout.floor;
        return positions | (((run + (positions & run)) ^ run) & room);
    }

    /** Returns the lock positions of each slice. Slices that look alike are merged into their canonical slice. */
    long[] lockPositions() {
        return locks;
    }

    int lockCount() {
        return lockCount;
    }

    /** The flood fills of one shape. For each board it picks the layout with the fewest words that is tall enough. */
    static final class Selector {
        /** The rows that the stack must stay below the spawn for a brick to rotate and shift freely above it. */
        private static final int CLEARANCE = 3;

        /** How many rows above the stack, or above its spawn, a brick can be kicked. */
        private static final int HEADROOM = 6;

        /** Java takes a while to compile each unrolled fill, which a short search would not earn back. */
        private static final int RUNS_UNTIL_UNROLLED = 100_000;

        private static final BitLayout[] LAYOUTS = BitLayout.values();

        private final Map<BitLayout, FloodFill> byLayout = new EnumMap<>(BitLayout.class);
        private final @Nullable FloodFill[] byRows = new FloodFill[Long.SIZE + 1];
        private final Function<BitLayout, FloodFill> factory;

        /** The rows above the stack from which a rotation could still touch it. */
        private final int reach;

        /** A mask of the positions that must be known besides the locks: all if spins are asked for, and otherwise none. */
        private final long wanted;

        Selector(Shape shape, RotationSystem rotationSystem, boolean halfTurns, boolean tellsSpins) {
            this(shape, rotationSystem, halfTurns, tellsSpins, RUNS_UNTIL_UNROLLED);
        }

        Selector(
                Shape shape,
                RotationSystem rotationSystem,
                boolean halfTurns,
                boolean tellsSpins,
                int runsUntilUnrolled) {
            factory = layout -> new FloodFill(shape, layout, rotationSystem, halfTurns, runsUntilUnrolled);
            wanted = tellsSpins ? -1 : 0;
            reach = Footprint.of(shape, Facing.NORTH).width / 2;
        }

        /** Runs a fill for a brick that spawns at (x, y), and returns that fill. */
        FloodFill run(Bitboard board, int x, int y) {
            boolean isClearAbove = board.height() <= y - CLEARANCE;
            FloodFill fill = fillFor(isClearAbove ? board.height() + reach : Math.max(board.height(), y) + HEADROOM);
            fill.pack(board);
            if (isClearAbove) {
                fill.runFromAbove(wanted);
            } else {
                fill.runFrom(x, y);
            }
            return fill;
        }

        /** Runs a fill on the two words of a {@link LowBoard}, for a brick that spawns well above it. */
        FloodFill run(long evenColumns, long oddColumns) {
            FloodFill fill = fillFor(BitLayout.LOW.rows);
            fill.filled[0] = evenColumns;
            fill.filled[1] = oddColumns;
            fill.runFromAbove(wanted);
            return fill;
        }

        private FloodFill fillFor(int rows) {
            FloodFill fill = byRows[rows];
            if (fill == null) {
                int choice = 0;
                while (LAYOUTS[choice].rows < rows) {
                    choice++;
                }
                fill = byLayout.computeIfAbsent(LAYOUTS[choice], factory);
                byRows[rows] = fill;
            }
            return fill;
        }
    }
}
