package wellplayed.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads the text files that are packaged in the jar. */
public final class Resources {
    private Resources() {}

    public static String text(String name) {
        try (InputStream file = requireNonNull(Resources.class.getResourceAsStream("/wellplayed/" + name), name)) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
