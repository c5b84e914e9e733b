package wellplayed.tetris.tetrio;

import wellplayed.text.Text;

/**
 * A game of a replay that cannot be shown as it happened. Internal.
 *
 * @param round counts from 1
 * @param reason a clause for the player, which starts in lower case
 */
public record RefusedGame(int round, String player, String reason) {
    /** Returns a line that names the game and the reason. */
    public String describe() {
        return Text.get("tetrio.verify.refused", round, player, reason);
    }
}
