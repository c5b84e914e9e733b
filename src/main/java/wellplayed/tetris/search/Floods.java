package wellplayed.tetris.search;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Turning;

/** The floods of one shape, of which each board gets the one with the fewest words that can hold it. */
final class Floods {
    /** How far below its start a stack must stay for a brick to turn and shift freely above it. */
    private static final int CLEARANCE = 3;

    /** How far above the stack, or above its start, a brick can be kicked. */
    private static final int HEADROOM = 6;

    private static final Packing[] PACKINGS = Packing.values();

    private final @Nullable Flood[] byPacking = new Flood[PACKINGS.length];
    private final Function<Packing, Flood> maker;

    /** The rows above the stack from which a turn could still hit it. */
    private final int reach;

    Floods(Shape shape, Turning turning, boolean halfTurns) {
        List<Integer> turns = halfTurns ? List.of(1, -1, 2) : List.of(1, -1);
        maker = packing -> new Flood(shape, packing, turning, turns);
        reach = Footprint.of(shape, Facing.NORTH).width / 2;
    }

    /** Floods from a brick that faces north at this position. */
    Flood run(Board board, int x, int y) {
        boolean openSky = board.height() <= y - CLEARANCE;
        Flood flood = holding(openSky ? board.height() + reach : Math.max(board.height(), y) + HEADROOM);
        if (openSky) {
            flood.runFromTheSky(board);
        } else {
            flood.runFrom(board, x, y);
        }
        return flood;
    }

    private Flood holding(int rows) {
        int choice = 0;
        while (PACKINGS[choice].rows < rows) {
            choice++;
        }
        Flood flood = byPacking[choice];
        if (flood == null) {
            flood = maker.apply(PACKINGS[choice]);
            byPacking[choice] = flood;
        }
        return flood;
    }
}
