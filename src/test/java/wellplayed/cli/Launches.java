package wellplayed.cli;

import java.nio.file.Path;
import java.util.Optional;
import wellplayed.tetris.ui.Launch;

/** Lets tools in other packages open the window as the command does, with FaceUp in it. */
public final class Launches {
    private Launches() {}

    public static Launch withFaceUp(Path home) {
        return new Launch(home, Optional.empty(), Optional.of(new FaceUpLauncher(home)));
    }
}
