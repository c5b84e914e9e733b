package wellplayed.tetris.rules;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What a game is played for. */
public enum Mode {
    /** The brief's game: for points, until the well is full. */
    CLASSIC;

    /** Returns the name that commands and files use. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the mode with this {@link #id()}. */
    public static Optional<Mode> ofId(String id) {
        return Arrays.stream(values()).filter(mode -> mode.id().equals(id)).findFirst();
    }
}
