package wellplayed.tetris.tbp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.task.Threads;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** A connection to an external bot's process. The bot can neither block the caller nor exhaust its memory. */
final class BotProcess implements TbpClient.BotConnection {
    /** The most unread characters allowed. A bot that sends more forfeits for flooding. */
    private static final int MOST_UNREAD = 2 * LineReader.LONGEST;

    private static final int QUIT_MILLIS = 300;
    private static final Pattern WORD = Pattern.compile("([\"'])(.*?)\\1|\\S+", Pattern.DOTALL);

    private final Process process;
    private final PrintWriter input;
    private final ExecutorService writer = Threads.one("tbp-write");
    private final BlockingQueue<Received> received = new LinkedBlockingQueue<>();
    private final AtomicInteger unread = new AtomicInteger();
    private final Thread shutdownHook = new Thread(this::kill, "tbp-end");

    /** Starts a command without a shell. It is a file name, or words separated by spaces and optionally quoted. */
    BotProcess(String command) throws IOException {
        try {
            process = new ProcessBuilder(wordsOf(command))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            String reason = String.valueOf(cause.getMessage()).replaceFirst(".*error[=:] ?\\d+,? ", "");
            throw new IOException(Text.get("error.tbp.cannotStart", command, reason), e);
        }
        input = new PrintWriter(process.getOutputStream(), false, UTF_8);
        Runtime.getRuntime().addShutdownHook(shutdownHook);
        Threads.one("tbp-read").execute(this::readOutput);
    }

    private static List<String> wordsOf(String command) {
        List<String> words = WORD.matcher(command)
                .results()
                .map(word -> Objects.requireNonNullElse(word.group(2), word.group()))
                .toList();
        return words.isEmpty() || new File(command).isFile() ? List.of(command) : words;
    }

    private void readOutput() {
        try (Reader output = new InputStreamReader(process.getInputStream(), UTF_8)) {
            LineReader lines = new LineReader(output);
            for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
                if (unread.addAndGet(line.get().length()) > MOST_UNREAD) {
                    throw Errors.io("error.tbp.unasked");
                }
                received.add(new Received(line.get(), null));
            }
            Forfeit end = awaitExit()
                    ? new Forfeit("error.tbp.exited", process.exitValue())
                    : new Forfeit("error.tbp.closed");
            received.add(new Received("", end));
        } catch (IOException e) {
            received.clear();
            received.add(new Received("", new Forfeit("error.tbp.floods", e.getMessage())));
        }
    }

    private boolean awaitExit() {
        try {
            return process.waitFor(QUIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    @Override
    public void send(JsonObject message) {
        writer.execute(() -> {
            input.print(Json.compact(message) + "\n");
            input.flush();
        });
    }

    @Override
    public Optional<Fields> receive(long deadline) throws Forfeit {
        try {
            Received next = received.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (next == null) {
                return Optional.empty();
            } else if (next.fault() != null) {
                throw next.fault();
            }
            unread.addAndGet(-next.text().length());
            return Optional.of(Messages.parse(next.text()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        send(Messages.of("quit"));
        if (!awaitExit()) {
            kill();
        }
        children.forEach(ProcessHandle::destroyForcibly);
        Threads.forgetShutdownHook(shutdownHook);
    }

    /** Kills the bot and its children by handle, because Process.destroy could block on closing a full pipe. */
    private void kill() {
        List<ProcessHandle> children = process.descendants().toList();
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }

    /** A line from the bot, or the failure after which no more lines will come. */
    private record Received(String text, @Nullable Forfeit fault) {}
}
