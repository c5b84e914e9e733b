package wellplayed.tetris.tbp;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import wellplayed.text.Text;

/** Says why a bot has lost by its own fault, as a clause that can follow its name. */
public final class Forfeit extends IOException {
    Forfeit(String key, @Nullable Object... arguments) {
        super(Text.get(key, arguments));
    }
}
