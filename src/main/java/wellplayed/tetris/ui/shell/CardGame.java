package wellplayed.tetris.ui.shell;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.settings.Settings;
import wellplayed.tetris.ui.navigation.Navigator;

/** Opens FaceUp from the Tetris window. The command line implements it, so neither game imports the other. */
public interface CardGame {
    void open(Navigator navigator, Settings settings);

    /** Returns the player's best score. This may block on the disk. */
    Optional<Integer> best(Consumer<String> notices) throws IOException;
}
