package wellplayed.tetris.search;

import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Turning;

/**
 * Finds every place that a brick can reach, all places of a word at once. It allocates nothing, and holds its result
 * until it is run again.
 *
 * <p>Most places are reached by dropping from the open sky. Only the lanes with room under an overhang are then pending,
 * and each of those pulls in what shifts and turns can bring, until nothing more comes.
 */
final class Flood {
    final Packing packing;
    final Lane[] lanes;

    private final long[] filled;
    private final long[] free;
    private final long[] reached;
    private final long[] resting;

    /** The top and the bottom bit of every column. */
    private final long top;

    private final long floor;

    Flood(Shape shape, Packing packing, Turning turning, List<Integer> turns) {
        this.packing = packing;
        lanes = Lane.allOf(shape, packing, turning, turns);
        filled = new long[packing.words];
        free = new long[lanes.length];
        reached = new long[lanes.length];
        resting = new long[lanes.length];
        top = packing.within(0, 0, Board.WIDTH, packing.rows - 1, packing.rows);
        floor = packing.within(0, 0, Board.WIDTH, 0, 1);
    }

    /** Floods a stack that a brick can pass over in every facing. */
    void runFromTheSky(Board board) {
        pack(board);
        long pending = 0;
        for (int lane = 0; lane < lanes.length; lane++) {
            long blocked = lanes[lane].blocked(filled);
            long room = lanes[lane].inside & ~blocked;
            long sky = sunk(top & room, room);
            free[lane] = room;
            reached[lane] = sky;
            pending |= (long) Integer.signum(Long.bitCount(room ^ sky)) << lane;
        }
        spread(pending);
    }

    /** Floods from a brick that faces north at this position. */
    void runFrom(Board board, int x, int y) {
        pack(board);
        for (int lane = 0; lane < lanes.length; lane++) {
            free[lane] = lanes[lane].inside & ~lanes[lane].blocked(filled);
            reached[lane] = 0;
        }
        Cell corner = lanes[0].brick.corner;
        int start = packing.wordOf(x + corner.x());
        reached[start] = sunk(free[start] & 1L << packing.bitOf(x + corner.x(), y + corner.y()), free[start]);
        spread((1L << lanes.length) - 1);
    }

    private void pack(Board board) {
        int unused = Long.SIZE - packing.rows;
        int word = 0;
        do {
            long bits = 0;
            for (int x = word, shift = 0; x < Board.WIDTH; x += packing.words, shift += packing.rows) {
                bits |= board.columns[x] >>> unused << shift;
            }
            filled[word] = bits;
        } while (++word < packing.words);
    }

    /** Shifts are cheap and reach most of what can be reached, so turns are tried only for what they leave. */
    private void spread(long lanesWithRoom) {
        long pending = lanesWithRoom;
        while (pending != 0) {
            pending = spreadByShifts(pending);
            if (!spreadByTurns(pending)) {
                return;
            }
        }
    }

    /** Returns the lanes that still have room which is not reached. */
    private long spreadByShifts(long lanesWithRoom) {
        long pending = lanesWithRoom;
        long grown;
        do {
            grown = 0;
            for (long left = pending; left != 0; left &= left - 1) {
                int lane = Long.numberOfTrailingZeros(left);
                long wanted = free[lane] & ~reached[lane];
                long gained = sunk(wanted & shiftsInto(lanes[lane]), wanted);
                reached[lane] |= gained;
                grown |= gained;
                pending ^= (long) (1 - Integer.signum(Long.bitCount(wanted ^ gained))) << lane;
            }
        } while (grown != 0 && pending != 0);
        return pending;
    }

    /** Tells whether anything was gained. */
    private boolean spreadByTurns(long pending) {
        long grown = 0;
        for (long left = pending; left != 0; left &= left - 1) {
            int lane = Long.numberOfTrailingZeros(left);
            long wanted = free[lane] & ~reached[lane];
            long gained = 0;
            for (Lane.Kick kick : lanes[lane].kicks) {
                gained |= arrivals(kick, wanted);
            }
            reached[lane] |= sunk(gained, wanted);
            grown |= gained;
        }
        return grown != 0;
    }

    private long shiftsInto(Lane lane) {
        return lane.fromLeft.from(reached) | lane.fromRight.from(reached);
    }

    /** Returns those of the wanted places at which a turn ends by this very kick. */
    long arrivals(Lane.Kick kick, long wanted) {
        Link link = kick.link();
        long arrivals = link.from(reached) & wanted;
        if (arrivals == 0) {
            return 0;
        }
        long turnedEarlier = 0;
        for (Link earlier : kick.earlier()) {
            turnedEarlier |= earlier.backward(free[earlier.target()]) | earlier.intoTheSky();
        }
        return arrivals & ~link.forward(turnedEarlier);
    }

    /** Returns the places of a lane that a shift or a step down leads to. */
    long straightArrivals(int lane) {
        return shiftsInto(lanes[lane]) | (reached[lane] << 1 & ~top);
    }

    /** Returns the places, and all below them that steps down through the room lead to: as far as a carry runs. */
    private long sunk(long places, long room) {
        long run = room & ~floor; // So that no carry leaves its column.
        return places | (((run + (places & run)) ^ run) & room);
    }

    /** Returns for each lane the places at which the brick can come to rest. A lane's twin has its places too. */
    long[] restingPlaces() {
        for (int lane = 0; lane < lanes.length; lane++) {
            resting[lane] = 0;
            resting[lanes[lane].twin] |= reached[lane] & (~(free[lane] >>> 1) | floor);
        }
        return resting;
    }
}
