package wellplayed.tetris.tbp;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import wellplayed.text.Text;

/** Thrown when a bot loses by breaking the protocol. The message is a clause that can follow the bot's name. */
public final class Forfeit extends IOException {
    Forfeit(String key, @Nullable Object... arguments) {
        super(Text.get(key, arguments));
    }
}
