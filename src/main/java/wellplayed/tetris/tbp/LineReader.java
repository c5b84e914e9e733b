package wellplayed.tetris.tbp;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import wellplayed.text.Errors;

/** Reads the protocol's lines, and throws an IOException for a line that is too long to be a message. */
final class LineReader {
    static final int LONGEST = 1_000_000;

    private final Reader reader;

    LineReader(Reader reader) {
        this.reader = new BufferedReader(reader);
    }

    /** Returns the next line that is not blank, or nothing at the end of the input. */
    Optional<String> next() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int count = 0; count <= LONGEST; count++) {
            int letter = reader.read();
            if (letter < 0 || (letter == '\n' && !line.isEmpty())) {
                return Optional.of(line.toString()).filter(text -> !text.isEmpty());
            } else if (!line.isEmpty() || !Character.isWhitespace(letter)) {
                line.append((char) letter);
            }
        }
        throw Errors.io("error.tbp.longLine", LONGEST);
    }
}
