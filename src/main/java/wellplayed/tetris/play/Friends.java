package wellplayed.tetris.play;

import wellplayed.json.Fields;
import wellplayed.settings.PlayerName;
import wellplayed.tetris.game.TetrisGame;

/**
 * What two people have agreed on for a match, as one of them sees it, and how its rounds are decided.
 *
 * <p>In versus, the one who tops out first loses the round. "First" is by the games' own clocks, so two computers agree
 * on it however late a message comes. Under classic rules, which have no attacks, the higher score wins.
 *
 * @param firstTo the rounds that win the match
 * @param playerShare the percentage of the player's attacks, or of their classic score, that counts. Less than {@link
 *     #FULL_SHARE} is a handicap
 */
public record Friends(String player, String friend, int firstTo, int playerShare, int friendShare) {
    public static final int FULL_SHARE = 100;
    public static final int MOST_TO_WIN = 15;

    public Friends {
        player = PlayerName.clean(player);
        friend = PlayerName.clean(friend);
    }

    /** Reads the form that a save and the network share. It throws an {@link IllegalArgumentException} if that is invalid. */
    public static Friends read(Fields fields) {
        return new Friends(
                fields.text("player"),
                fields.text("friend"),
                fields.whole("firstTo", 1, MOST_TO_WIN),
                fields.whole("playerShare", 1, FULL_SHARE),
                fields.whole("friendShare", 1, FULL_SHARE));
    }

    /** Returns the same agreement as the friend sees it. */
    public Friends swapped() {
        return new Friends(friend, player, firstTo, friendShare, playerShare);
    }

    /** Tells whether the player has nothing left to play for: their game is over, or has passed the friend's final score. */
    public boolean hasFinished(TetrisGame own, TetrisGame other) {
        return own.isOver() || (!own.getSetup().mode().hasRival() && other.isOver() && lead(own, other) > 0);
    }

    public boolean isRoundOver(TetrisGame own, TetrisGame other) {
        return hasFinished(own, other) && swapped().hasFinished(other, own);
    }

    /** Returns 1 if the player is ahead in a round, -1 if the friend is, and 0 if they are level. */
    public int lead(TetrisGame own, TetrisGame other) {
        return own.getSetup().mode().hasRival()
                ? Long.compare(lifetime(own), lifetime(other))
                : Long.compare(
                        own.getTally().score() * playerShare, other.getTally().score() * friendShare);
    }

    /** Tells whether a game of versus has gone on for longer than the other one, which has topped out. */
    public static boolean hasOutlasted(TetrisGame game, TetrisGame other) {
        return game.getSetup().mode().hasRival() && game.getTally().steps() > lifetime(other);
    }

    private static long lifetime(TetrisGame game) {
        return game.isLost() ? game.getTally().steps() : Long.MAX_VALUE;
    }
}
