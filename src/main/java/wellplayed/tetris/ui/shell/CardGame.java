package wellplayed.tetris.ui.shell;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.settings.Settings;

/** FaceUp, as the Tetris window offers it. The command line supplies this, so that neither game imports the other. */
public interface CardGame {
    void open(Settings settings);

    /** Returns the player's best score. This may wait for the disk. */
    Optional<Integer> best(Consumer<String> notices) throws IOException;
}
