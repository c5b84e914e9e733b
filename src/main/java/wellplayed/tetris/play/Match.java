package wellplayed.tetris.play;

import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;

/**
 * The state of a versus match during one of its rounds, apart from the player's own game.
 *
 * @param rival the id of the bot's strength, or {@link #OUTSIDE}
 * @param won how many earlier rounds the player won
 */
public record Match(String rival, TetrisGame rivalGame, int won, int lost) {
    /** The number of rounds needed to win a match. */
    public static final int TO_WIN = 3;

    /** The id of an external bot. Its command is never saved, so that loading a save cannot start a program. */
    public static final String OUTSIDE = "outside";

    public static Match against(String rival, Setup setup) {
        return new Match(rival, new TetrisGame(setup), 0, 0);
    }

    /** Returns the match with the result of the player's game added, if that game is over. */
    public Match afterRound(TetrisGame game) {
        int lead = game.isOver() ? new Duel(game, rivalGame).lead() : 0;
        return new Match(rival, rivalGame, won + (lead > 0 ? 1 : 0), lost + (lead < 0 ? 1 : 0));
    }

    /** Returns 1 if the player has won the match, -1 if the rival has, and 0 if it is undecided. */
    public int outcome() {
        return Boolean.compare(won >= TO_WIN, lost >= TO_WIN);
    }
}
