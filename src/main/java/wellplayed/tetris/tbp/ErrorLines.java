package wellplayed.tetris.tbp;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps the last lines of a bot's standard error, in bounded memory. One thread may read while others ask. */
final class ErrorLines {
    static final int MOST_LINES = 8;

    /** A line of a stack trace in Java, JavaScript or C#. These follow the cause, and would push it out. */
    private static final Pattern FRAME = Pattern.compile("\\s+(at |\\.\\.\\. \\d+ more).*");

    private final Deque<String> lines = new ArrayDeque<>();
    private final StringBuilder unfinished = new StringBuilder();

    private final Consumer<String> onLine;

    /** {@code onLine} gets every line that is not blank, on the reading thread and fit to be shown. */
    ErrorLines(Consumer<String> onLine) {
        this.onLine = onLine;
    }

    /** Reads until the stream ends, so that the bot never waits to write. */
    void readFrom(Reader errors) {
        try (Reader buffered = new BufferedReader(errors)) {
            for (int letter = buffered.read(); letter >= 0; letter = buffered.read()) {
                add((char) letter);
            }
            add('\n');
        } catch (IOException closed) {
            // The lines so far are all that there is to tell.
        }
    }

    private synchronized void add(char letter) {
        if (letter == '\n' || letter == '\r') {
            keep(unfinished.toString());
            unfinished.setLength(0);
        } else if (unfinished.length() <= Excerpt.LONGEST) {
            unfinished.append(letter);
        }
    }

    /** Of a run of stack frames, only the first is kept. */
    private void keep(String line) {
        if (!line.isBlank()) {
            onLine.accept(Excerpt.of(line));
        }
        if (!line.isBlank() && !(isFrame(line) && !lines.isEmpty() && isFrame(lines.getLast()))) {
            lines.add(line);
        }
        if (lines.size() > MOST_LINES) {
            lines.remove();
        }
    }

    private static boolean isFrame(String line) {
        return FRAME.matcher(line).matches();
    }

    /** Returns the last whole lines, followed by any that the bot has not finished. */
    synchronized List<String> last() {
        return Stream.concat(lines.stream(), Stream.of(unfinished.toString()))
                .filter(line -> !line.isBlank())
                .map(Excerpt::of)
                .toList();
    }
}
