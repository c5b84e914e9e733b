package wellplayed.tetris.records;

import wellplayed.tetris.format.SavedGame;

/**
 * An {@link Attempt} at one moment, with the figures that only playing it through would give.
 *
 * @param completed whether it was played to the end that its mode is ranked by: a race to its goal, another to any end
 */
public record Snapshot(SavedGame saved, String id, boolean ranked, boolean completed, long keys, int attack) {
    Snapshot with(SavedGame sealed) {
        return new Snapshot(sealed, id, ranked, completed, keys, attack);
    }
}
