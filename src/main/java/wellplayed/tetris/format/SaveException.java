package wellplayed.tetris.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Says why a file is no usable save, as a clause that can follow "Cannot open it:". */
public final class SaveException extends IOException {
    SaveException(String reason) {
        super(reason);
    }

    static SaveException tampered(@Nullable String detail) {
        return new SaveException("it is damaged or has been tampered with (" + detail + ")");
    }

    static SaveException newer(String what) {
        return new SaveException("it is from a newer version of Well Played (" + what + ")");
    }
}
