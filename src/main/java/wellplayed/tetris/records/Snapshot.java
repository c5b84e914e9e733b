package wellplayed.tetris.records;

import wellplayed.tetris.format.SavedGame;

/**
 * An immutable copy of an {@link Attempt}, with the totals that would otherwise need a replay.
 *
 * @param completed for a race, whether it reached its goal; for other modes, whether the game is over
 * @param lead 1 if it is a round that the player has won, -1 if the rival has, and otherwise 0
 * @param matchOutcome 1 if this round wins a versus match, -1 if it loses one, and otherwise 0
 */
public record Snapshot(
        SavedGame saved,
        String id,
        boolean ranked,
        boolean completed,
        long keys,
        int attack,
        int lead,
        int matchOutcome) {
    Snapshot with(SavedGame signed) {
        return new Snapshot(signed, id, ranked, completed, keys, attack, lead, matchOutcome);
    }
}
