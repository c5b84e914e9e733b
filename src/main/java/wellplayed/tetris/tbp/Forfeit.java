package wellplayed.tetris.tbp;

import java.io.IOException;

/** Says why a bot has lost by its own fault, as a clause that can follow its name. */
public final class Forfeit extends IOException {
    Forfeit(String reason) {
        super(reason);
    }
}
