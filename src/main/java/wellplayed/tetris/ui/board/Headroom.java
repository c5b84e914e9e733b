package wellplayed.tetris.ui.board;

import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.SpawnRule;

/**
 * The rows above the well in which a game goes on. Under league rules, bricks spawn there and the stack may stand there,
 * so they are part of the board. Under other rules, a brick only passes through them. Internal.
 */
public final class Headroom {
    /** The headroom is shown in steps of this many rows. One step holds a new brick, or an upright I on a full well. */
    static final int STEP = 4;

    private Headroom() {}

    static boolean isUsedBy(RuleSet rules) {
        return rules.spawnRule() == SpawnRule.HIGH;
    }

    /** Returns the rows of a game's board: those of its well, and enough headroom for its stack and its brick. */
    public static int boardRows(TetrisGame game) {
        if (!isUsedBy(game.getSetup().rules())) {
            return game.fetchRows();
        }
        Stream<Cell> falling = game.getFallingBrick().stream().flatMap(brick -> brick.getCells().stream());
        int height =
                falling.mapToInt(cell -> cell.y() + 1).reduce(game.getWell().height(), Math::max);
        int steps = Math.max(1, (height - game.fetchRows() + STEP - 1) / STEP);
        return game.fetchRows() + steps * STEP;
    }
}
