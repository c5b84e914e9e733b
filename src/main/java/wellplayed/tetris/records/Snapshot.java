package wellplayed.tetris.records;

import wellplayed.tetris.format.SavedGame;

/**
 * An {@link Attempt} at one moment, with the figures that only playing it through would give.
 *
 * @param completed whether it was played to the end that its mode is ranked by: a race to its goal, another to any end
 * @param matchOutcome 1 if it wins a match of versus, -1 if it loses one, and else 0
 */
public record Snapshot(
        SavedGame saved, String id, boolean ranked, boolean completed, long keys, int attack, int matchOutcome) {
    Snapshot with(SavedGame sealed) {
        return new Snapshot(sealed, id, ranked, completed, keys, attack, matchOutcome);
    }
}
