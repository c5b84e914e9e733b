package wellplayed.tetris.bot;

import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.Pace;

/**
 * A quick estimate of the columns that a brick can be carried to before gravity stops it. It is for the inner positions
 * of a search, where {@link wellplayed.tetris.search.TimedKeys}, which is exact, would be far too slow. Internal.
 *
 * @param fall the rows that a brick falls between two keys
 * @param climb the rows that kicks can lift a brick that has landed
 */
public record Reach(int spawnRow, double fall, int climb) {
    /** No gravity. */
    public static final Reach ANYWHERE = new Reach(Integer.MAX_VALUE, 0, 0);

    private static final int ALL_COLUMNS = (1 << Bitboard.WIDTH) - 1;

    /** The leftmost and the rightmost column of a brick that is three wide, as it spawns. */
    private static final int SPAWN_LEFT = 3;

    private static final int SPAWN_RIGHT = 5;

    public static Reach of(RuleSet rules, Pace pace) {
        double fall = pace.rowsPerKey(rules);
        int climb = rules.has(Property.LOCK_DELAY) ? 1 : 0;
        return fall < 1 ? ANYWHERE : new Reach(Setup.ROWS - 1, fall, climb);
    }

    /** Returns the columns within reach, with bit x set for column x. */
    int columns(Bitboard board) {
        if (board.height() <= spawnRow - fall * Bitboard.WIDTH / 2) {
            return ALL_COLUMNS;
        }
        int columns = 0;
        double row = spawnRow - fall;
        for (int x = SPAWN_LEFT; x <= SPAWN_RIGHT; x++) {
            columns |= 1 << x;
            row = Math.max(row, heightOf(board, x));
        }
        return columns | walk(board, SPAWN_LEFT - 1, -1, row) | walk(board, SPAWN_RIGHT + 1, 1, row);
    }

    /** Carries a brick towards a wall, one column for each key. It rests on the higher of the last two columns. */
    private int walk(Bitboard board, int first, int side, double startRow) {
        int columns = 0;
        double row = startRow;
        for (int x = first; x >= 0 && x < Bitboard.WIDTH && heightOf(board, x) <= row + climb; x += side) {
            columns |= 1 << x;
            row = Math.max(row - fall, Math.max(heightOf(board, x), heightOf(board, x - side)));
        }
        return columns;
    }

    private static int heightOf(Bitboard board, int x) {
        return Bitboard.heightOf(board.column(x));
    }
}
