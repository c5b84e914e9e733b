package wellplayed.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.HexFormat;
import java.util.function.Consumer;
import wellplayed.store.SafeFiles;
import wellplayed.task.Tasks;
import wellplayed.text.Text;

/**
 * Prints everything that a command says. It differs from a plain {@link PrintWriter} in two ways.
 *
 * <p>A name or a message may hold text from a file or an argument, and a control character in it could take over the
 * terminal. Such a character is printed as a backslash, a {@code u} and four hex digits, and so is one that the
 * terminal's charset lacks. JSON reads that escape as the character itself, so JSON output keeps its value.
 *
 * <p>A failed write of results is not ignored. It throws an {@link UncheckedIOException}, which ends the command.
 */
final class Printer extends PrintWriter {
    private final CharsetEncoder encoder;
    private final PrintWriter verbatim;

    private Printer(Writer target, Charset charset, Consumer<IOException> onFailure) {
        super(new Watched(target, onFailure), true);
        encoder = charset.newEncoder();
        verbatim = new PrintWriter(out, true);
    }

    /** Returns a printer for standard output. The charset is the one in which the target encodes its text. */
    static Printer forResults(Writer target, Charset charset) {
        return new Printer(target, charset, failure -> {
            throw new UncheckedIOException(
                    new IOException(Text.get("error.cli.output", SafeFiles.reason(failure)), failure));
        });
    }

    /** Returns a printer for standard error. If that fails, there is nowhere left to say so. */
    static Printer forMessages(Writer target, Charset charset) {
        return new Printer(target, charset, failure -> {});
    }

    /** Returns a view that escapes nothing, for our own control characters: the help's colours and the progress line. */
    PrintWriter verbatim() {
        return verbatim;
    }

    @Override
    public void write(int letter) {
        write(String.valueOf((char) letter));
    }

    @Override
    public void write(char[] letters, int start, int length) {
        write(new String(letters, start, length));
    }

    @Override
    public void write(String text, int start, int length) {
        StringBuilder safe = new StringBuilder(length);
        synchronized (lock) {
            for (int i = start; i < start + length; i++) {
                char letter = text.charAt(i);
                if (isPrintable(letter) || text.startsWith("\r\n", i)) {
                    safe.append(letter);
                } else {
                    safe.append("\\u").append(HexFormat.of().toHexDigits(letter));
                }
            }
            super.write(safe.toString(), 0, safe.length());
        }
    }

    private boolean isPrintable(char letter) {
        if (Character.isISOControl(letter)) {
            return letter == '\n' || letter == '\t';
        }
        return encoder.charset().equals(UTF_8) || encoder.canEncode(letter);
    }

    /** Hands each failure of a writer to a handler, before a {@link PrintWriter} can swallow it. */
    private static final class Watched extends Writer {
        private final Writer target;
        private final Consumer<IOException> onFailure;

        Watched(Writer target, Consumer<IOException> onFailure) {
            this.target = target;
            this.onFailure = onFailure;
        }

        @Override
        public void write(char[] letters, int start, int length) {
            attempt(() -> target.write(letters, start, length));
        }

        @Override
        public void flush() {
            attempt(target::flush);
        }

        @Override
        public void close() {
            attempt(target::close);
        }

        private void attempt(Tasks.Action writing) {
            try {
                writing.run();
            } catch (IOException e) {
                onFailure.accept(e);
            }
        }
    }
}
