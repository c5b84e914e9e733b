package wellplayed.tetris.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.store.DataFolder;
import wellplayed.store.Workshop;
import wellplayed.tetris.records.Attempt;

/**
 * How a window opens. Internal.
 *
 * @param game the game to open on, in place of the usual start
 * @param faceUp opens the card table, which this window does not know, on the same settings
 */
public record Launch(Path dataFolder, Optional<Attempt> game, Optional<Consumer<Workshop>> faceUp) {
    /** Returns the usual start, on the player's own data. */
    public static Launch usual() {
        return new Launch(DataFolder.locate(), Optional.empty(), Optional.empty());
    }
}
