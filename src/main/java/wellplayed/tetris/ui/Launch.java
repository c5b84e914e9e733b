package wellplayed.tetris.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import wellplayed.store.DataFolder;
import wellplayed.store.Workshop;
import wellplayed.tetris.records.Attempt;

/**
 * How a window opens. Internal.
 *
 * @param game the game to open on, in place of the home screen
 */
public record Launch(Path dataFolder, Optional<Attempt> game, Optional<FaceUp> faceUp) {
    /** Returns the usual start, on the player's own data. */
    public static Launch usual() {
        return new Launch(DataFolder.locate(), Optional.empty(), Optional.empty());
    }

    /** The other game, which this window offers without knowing it. */
    public interface FaceUp {
        /** Opens the card table on this window's settings. */
        void open(Workshop workshop);

        /** Returns the player's best score. This may wait for the disk. */
        Optional<Integer> best(Workshop workshop) throws IOException;
    }
}
