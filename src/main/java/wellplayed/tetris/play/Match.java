package wellplayed.tetris.play;

import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;

/**
 * The rest of a match of versus, as seen from one of its rounds.
 *
 * @param rival the id of the bot's strength, or {@link #OUTSIDE}
 * @param won the rounds that the player won before this one
 */
public record Match(String rival, TetrisGame rivalGame, int won, int lost) {
    /** The rounds that win a match. */
    public static final int TO_WIN = 3;

    /** The rival that is a program of the player's choice. A save never says which, so it can start none. */
    public static final String OUTSIDE = "outside";

    public static Match against(String rival, Setup setup) {
        return new Match(rival, new TetrisGame(setup), 0, 0);
    }

    /** Returns the match with the round that the player's game belongs to counted, if that is over. */
    public Match counting(TetrisGame game) {
        int lead = game.isOver() ? new Duel(game, rivalGame).lead() : 0;
        return new Match(rival, rivalGame, won + (lead > 0 ? 1 : 0), lost + (lead < 0 ? 1 : 0));
    }

    /** Returns 1 if the player has won the match, -1 if the rival has, and 0 while it is open. */
    public int outcome() {
        return Boolean.compare(won >= TO_WIN, lost >= TO_WIN);
    }
}
