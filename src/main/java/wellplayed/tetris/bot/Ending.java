package wellplayed.tetris.bot;

import wellplayed.tetris.search.Bitboard;

/**
 * How one {@link PlayOn} ended. Internal.
 *
 * @param board the stack at the end, which must not be changed
 * @param rowsLeft how many more lines, or garbage rows in a dig, would finish the game
 * @param evaluation the value of the bot's last search, which looks at the bricks that are still in view
 */
public record Ending(Earned earned, Bitboard board, int rowsLeft, int evaluation, boolean toppedOut) {
    /**
     * The totals of the placements that led to the ending.
     *
     * @param points the points as they would be at level 1
     * @param tucks how many of the bricks went under an overhang
     */
    public record Earned(int attack, int points, int bricks, int tucks) {}
}
