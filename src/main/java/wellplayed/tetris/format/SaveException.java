package wellplayed.tetris.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import wellplayed.text.Text;

/** Thrown when a save is unusable. The message is a clause that can follow "Cannot open it:". */
public final class SaveException extends IOException {
    SaveException(String key, @Nullable Object... arguments) {
        super(Text.get(key, arguments));
    }

    static SaveException tampered(@Nullable String detail) {
        return new SaveException("error.save.tampered", detail);
    }

    static SaveException newer(String what) {
        return new SaveException("error.save.newer", what);
    }
}
