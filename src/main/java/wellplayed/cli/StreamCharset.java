package wellplayed.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the charset of a standard stream. A pipe or a file gets UTF-8 on every system. A terminal gets its own
 * charset, because a Windows console shows the bytes in its code page, such as 437 or 850, whatever they were meant as.
 */
final class StreamCharset {
    private StreamCharset() {}

    /**
     * Returns the charset for {@code "stdout"} or {@code "stderr"}.
     *
     * @param system Java's system properties
     * @param interactive whether standard input and output are both a terminal
     */
    static Charset of(String stream, Properties system, boolean interactive) {
        String name = ofTerminal(stream, system, interactive);
        try {
            Charset charset = name == null ? UTF_8 : Charset.forName(name);
            // ASCII only means that no locale is set, and such terminals usually show UTF-8.
            return charset.equals(US_ASCII) ? UTF_8 : charset;
        } catch (IllegalArgumentException unknownToJava) {
            return UTF_8;
        }
    }

    /**
     * Returns the name of the terminal's charset, or null if the stream is not known to be a terminal. Java 17 and 18
     * name a charset only for a terminal. Later versions name one for every stream, and give a pipe the native one.
     */
    private static @Nullable String ofTerminal(String stream, Properties system, boolean interactive) {
        String name = system.getProperty(stream + ".encoding");
        if (name == null) {
            return system.getProperty("sun." + stream + ".encoding");
        }
        boolean likeTheConsole = interactive && name.equals(system.getProperty("stdout.encoding"));
        return likeTheConsole || !name.equals(system.getProperty("native.encoding")) ? name : null;
    }
}
