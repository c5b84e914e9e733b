package wellplayed.tetris.records;

import wellplayed.tetris.format.SavedGame;

/** An {@link Attempt} at one moment, with the figures that only playing it through would give. */
public record Snapshot(SavedGame saved, String id, boolean ranked, long keys) {}
