package wellplayed.text;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Creates exceptions whose message is shown to the player, from a key of the {@link Text} bundle. */
public final class Errors {
    private Errors() {}

    public static IllegalArgumentException invalid(String key, @Nullable Object... arguments) {
        return new IllegalArgumentException(Text.get(key, arguments));
    }

    public static IOException io(String key, @Nullable Object... arguments) {
        return new IOException(Text.get(key, arguments));
    }
}
