package wellplayed.tetris.play;

import java.util.Optional;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;

/**
 * The state of a match during one of its rounds, apart from the player's own game.
 *
 * @param rival the id of a built-in rival, such as {@code expert} or {@code expert@150}, or {@link #OUTSIDE} or {@link #FRIEND}
 * @param won how many earlier rounds the player won
 * @param friends the names and the terms, if the rival is a person
 */
public record Match(String rival, TetrisGame rivalGame, int won, int lost, Optional<Friends> friends) {
    /** The number of rounds needed to win a match against a bot. */
    public static final int TO_WIN = 3;

    /** The id of an external bot. Its command is never saved, so that loading a save cannot start a program. */
    public static final String OUTSIDE = "outside";

    /** The id of a rival who is a person. */
    public static final String FRIEND = "friend";

    /** Creates a match against a bot. */
    public Match(String rival, TetrisGame rivalGame, int won, int lost) {
        this(rival, rivalGame, won, lost, Optional.empty());
    }

    public static Match against(String rival, Setup setup) {
        return new Match(rival, new TetrisGame(setup), 0, 0);
    }

    public int toWin() {
        return friends.map(Friends::firstTo).orElse(TO_WIN);
    }

    /** Tells whether the round in which the player has this game is over. */
    public boolean isRoundOver(TetrisGame game) {
        return friends.map(both -> both.isRoundOver(game, rivalGame)).orElse(game.isOver());
    }

    /** Returns 1 if the player has won the round, -1 if the rival has, and 0 if it is drawn or not over. */
    public int lead(TetrisGame game) {
        return isRoundOver(game)
                ? friends.map(both -> both.lead(game, rivalGame)).orElseGet(new Duel(game, rivalGame)::lead)
                : 0;
    }

    /** Returns the match with the result of the round added, if it is over. */
    public Match afterRound(TetrisGame game) {
        int lead = lead(game);
        return new Match(rival, rivalGame, won + (lead > 0 ? 1 : 0), lost + (lead < 0 ? 1 : 0), friends);
    }

    /** Returns the same round as the rival sees it, given the player's game. */
    public Match swapped(TetrisGame game) {
        return new Match(rival, game, lost, won, friends.map(Friends::swapped));
    }

    /** Returns 1 if the player has won the match, -1 if the rival has, and 0 if it is undecided. */
    public int outcome() {
        return Boolean.compare(won >= toWin(), lost >= toWin());
    }
}
