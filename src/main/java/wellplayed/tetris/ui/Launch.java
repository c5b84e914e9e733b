package wellplayed.tetris.ui;

import java.nio.file.Path;
import java.util.Optional;
import wellplayed.store.DataFolder;
import wellplayed.tetris.records.Attempt;

/**
 * How a window opens. Internal.
 *
 * @param game the game to open on, in place of the usual start
 */
public record Launch(Path dataFolder, Optional<Attempt> game) {
    /** Returns the usual start, on the player's own data. */
    public static Launch usual() {
        return new Launch(DataFolder.locate(), Optional.empty());
    }
}
