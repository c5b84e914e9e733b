package wellplayed.tetris.search;

import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RotationSystem;

/**
 * Finds every place that a brick can reach, all places of a word at once. It allocates nothing, and holds its result
 * until it is run again.
 *
 * <p>Most places are reached by dropping from the open sky. Only the lanes with room under an overhang are then pending,
 * and each of those pulls in what shifts and turns can bring, until nothing more comes.
 */
final class FloodFill {
    final BitLayout layout;
    final RotationSlice[] slices;

    private final long[] filled;
    private final long[] free;
    private final long[] reached;
    private final long[] resting;

    /** The top and the bottom bit of every column. */
    private final long top;

    private final long floor;

    FloodFill(Shape shape, BitLayout layout, RotationSystem rotationSystem, List<Integer> turns) {
        this.layout = layout;
        slices = RotationSlice.allOf(shape, layout, rotationSystem, turns);
        filled = new long[layout.words];
        free = new long[slices.length];
        reached = new long[slices.length];
        resting = new long[slices.length];
        top = layout.within(0, 0, Bitboard.WIDTH, layout.rows - 1, layout.rows);
        floor = layout.within(0, 0, Bitboard.WIDTH, 0, 1);
    }

    /** Floods a stack that a brick can pass over in every facing. */
    void runFromTheSky(Bitboard board) {
        pack(board);
        long pending = 0;
        for (int slice = 0; slice < slices.length; slice++) {
            long blocked = slices[slice].blocked(filled);
            long room = slices[slice].inside & ~blocked;
            long sky = sunk(top & room, room);
            free[slice] = room;
            reached[slice] = sky;
            pending |= (long) Integer.signum(Long.bitCount(room ^ sky)) << slice;
        }
        spread(pending);
    }

    /** Floods from a brick that faces north at this position. */
    void runFrom(Bitboard board, int x, int y) {
        pack(board);
        for (int slice = 0; slice < slices.length; slice++) {
            free[slice] = slices[slice].inside & ~slices[slice].blocked(filled);
            reached[slice] = 0;
        }
        Cell corner = slices[0].brick.corner;
        int start = layout.wordOf(x + corner.x());
        reached[start] = sunk(free[start] & 1L << layout.bitOf(x + corner.x(), y + corner.y()), free[start]);
        spread((1L << slices.length) - 1);
    }

    private void pack(Bitboard board) {
        int unused = Long.SIZE - layout.rows;
        int word = 0;
        do {
            long bits = 0;
            for (int x = word, shift = 0; x < Bitboard.WIDTH; x += layout.words, shift += layout.rows) {
                bits |= board.columns[x] >>> unused << shift;
            }
            filled[word] = bits;
        } while (++word < layout.words);
    }

    /** Shifts are cheap and reach most of what can be reached, so turns are tried only for what they leave. */
    private void spread(long slicesWithRoom) {
        long pending = slicesWithRoom;
        while (pending != 0) {
            pending = spreadByShifts(pending);
            if (!spreadByTurns(pending)) {
                return;
            }
        }
    }

    /** Returns the lanes that still have room which is not reached. */
    private long spreadByShifts(long slicesWithRoom) {
        long pending = slicesWithRoom;
        long grown;
        do {
            grown = 0;
            for (long left = pending; left != 0; left &= left - 1) {
                int slice = Long.numberOfTrailingZeros(left);
                long wanted = free[slice] & ~reached[slice];
                long gained = sunk(wanted & shiftsInto(slices[slice]), wanted);
                reached[slice] |= gained;
                grown |= gained;
                pending ^= (long) (1 - Integer.signum(Long.bitCount(wanted ^ gained))) << slice;
            }
        } while (grown != 0 && pending != 0);
        return pending;
    }

    /** Tells whether anything was gained. */
    private boolean spreadByTurns(long pending) {
        long grown = 0;
        for (long left = pending; left != 0; left &= left - 1) {
            int slice = Long.numberOfTrailingZeros(left);
            long wanted = free[slice] & ~reached[slice];
            long gained = 0;
            for (RotationSlice.Kick kick : slices[slice].kicks) {
                gained |= arrivals(kick, wanted);
            }
            reached[slice] |= sunk(gained, wanted);
            grown |= gained;
        }
        return grown != 0;
    }

    private long shiftsInto(RotationSlice slice) {
        return slice.fromLeft.from(reached) | slice.fromRight.from(reached);
    }

    /** Returns those of the wanted places at which a turn ends by this very kick. */
    long arrivals(RotationSlice.Kick kick, long wanted) {
        BitShift shift = kick.shift();
        long arrivals = shift.from(reached) & wanted;
        if (arrivals == 0) {
            return 0;
        }
        long turnedEarlier = 0;
        for (BitShift earlier : kick.earlier()) {
            turnedEarlier |= earlier.backward(free[earlier.target()]) | earlier.intoTheSky();
        }
        return arrivals & ~shift.forward(turnedEarlier);
    }

    /** Returns the places of a lane that a shift or a step down leads to. */
    long straightArrivals(int slice) {
        return shiftsInto(slices[slice]) | (reached[slice] << 1 & ~top);
    }

    /** Returns the places, and all below them that steps down through the room lead to: as far as a carry runs. */
    private long sunk(long places, long room) {
        long run = room & ~floor; // So that no carry leaves its column.
        return places | (((run + (places & run)) ^ run) & room);
    }

    /** Returns for each lane the places at which the brick can come to rest. A lane's twin has its places too. */
    long[] restingPlaces() {
        for (int slice = 0; slice < slices.length; slice++) {
            resting[slice] = 0;
            resting[slices[slice].twin] |= reached[slice] & (~(free[slice] >>> 1) | floor);
        }
        return resting;
    }
}
