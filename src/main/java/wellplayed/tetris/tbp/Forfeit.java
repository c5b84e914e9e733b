package wellplayed.tetris.tbp;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wellplayed.text.Text;

/** Thrown when a bot breaks the protocol. The message starts with a clause that can follow the bot's name. */
public final class Forfeit extends IOException {
    Forfeit(String key, @Nullable Object... arguments) {
        super(Text.get(key, arguments));
    }

    /** Returns this fault with the bot's last error lines below its message, if there are any. */
    Forfeit with(List<String> errorLines) {
        String indented = String.join("\n", errorLines).indent(2).stripTrailing();
        return errorLines.isEmpty() ? this : new Forfeit("error.tbp.errorLines", getMessage(), indented);
    }
}
