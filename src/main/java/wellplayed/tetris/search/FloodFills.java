package wellplayed.tetris.search;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RotationSystem;

/** The floods of one shape, of which each board gets the one with the fewest words that can hold it. */
final class FloodFills {
    /** How far below its start a stack must stay for a brick to turn and shift freely above it. */
    private static final int CLEARANCE = 3;

    /** How far above the stack, or above its start, a brick can be kicked. */
    private static final int HEADROOM = 6;

    private static final BitLayout[] LAYOUTS = BitLayout.values();

    private final @Nullable FloodFill[] byLayout = new FloodFill[LAYOUTS.length];
    private final Function<BitLayout, FloodFill> maker;

    /** The rows above the stack from which a turn could still hit it. */
    private final int reach;

    FloodFills(Shape shape, RotationSystem rotationSystem, boolean halfTurns) {
        List<Integer> turns = halfTurns ? List.of(1, -1, 2) : List.of(1, -1);
        maker = layout -> new FloodFill(shape, layout, rotationSystem, turns);
        reach = Footprint.of(shape, Facing.NORTH).width / 2;
    }

    /** Floods from a brick that faces north at this position. */
    FloodFill run(Bitboard board, int x, int y) {
        boolean openSky = board.height() <= y - CLEARANCE;
        FloodFill fill = holding(openSky ? board.height() + reach : Math.max(board.height(), y) + HEADROOM);
        if (openSky) {
            fill.runFromTheSky(board);
        } else {
            fill.runFrom(board, x, y);
        }
        return fill;
    }

    private FloodFill holding(int rows) {
        int choice = 0;
        while (LAYOUTS[choice].rows < rows) {
            choice++;
        }
        FloodFill fill = byLayout[choice];
        if (fill == null) {
            fill = maker.apply(LAYOUTS[choice]);
            byLayout[choice] = fill;
        }
        return fill;
    }
}
