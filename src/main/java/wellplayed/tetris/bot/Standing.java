package wellplayed.tetris.bot;

import wellplayed.tetris.search.Bitboard;

/**
 * How the game stands at one point of a {@link PlayOn}. Internal.
 *
 * @param board the stack, which must not be changed
 * @param rowsLeft how many more lines, or garbage rows in a dig, would finish the game
 * @param evaluation the value of the bot's best line through the bricks that are in view then
 * @param toppedOut whether the game is lost, or will be within that line
 */
public record Standing(Earned earned, Bitboard board, int rowsLeft, int evaluation, boolean toppedOut) {
    /**
     * The totals of the placements so far.
     *
     * @param points the points as they would be at level 1
     * @param tucks how many of the bricks went under an overhang
     */
    public record Earned(int attack, int points, int bricks, int tucks) {}
}
