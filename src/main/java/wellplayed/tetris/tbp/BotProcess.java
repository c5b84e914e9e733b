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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.task.Threads;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** An outside bot's process. Nothing that it does, or fails to do, can hold up or swamp the caller. */
final class BotProcess implements BotConnection {
    /** A bot that has sent so many characters which nobody asked for is flooding. */
    private static final int MOST_UNREAD = 2 * LineReader.LONGEST;

    private static final int QUIT_MILLIS = 300;
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    private final Process process;
    private final PrintWriter input;
    private final ExecutorService writer = Threads.one("tbp-write");
    private final BlockingQueue<Heard> heard = new LinkedBlockingQueue<>();
    private final AtomicInteger unread = new AtomicInteger();
    private final Thread reaper = new Thread(this::kill, "tbp-end");

    /** Starts a command: a file's name, or words of which those with spaces are in quotes. No shell is involved. */
    BotProcess(String command) throws IOException {
        try {
            process = new ProcessBuilder(wordsOf(command))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            String reason =
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
            throw new IOException(
                    Text.get("error.tbp.cannotStart", command, reason.replaceFirst(".*error[=:] ?\\d+,? ", "")), e);
        }
        input = new PrintWriter(process.getOutputStream(), false, UTF_8);
        Runtime.getRuntime().addShutdownHook(reaper);
        Threads.one("tbp-read").execute(this::listen);
    }

    private static List<String> wordsOf(String command) {
        List<String> words = WORD.matcher(command)
                .results()
                .map(word -> Stream.of(word.group(1), word.group(2), word.group())
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow())
                .toList();
        return words.isEmpty() || new File(command).isFile() ? List.of(command) : words;
    }

    private void listen() {
        try (Reader output = new InputStreamReader(process.getInputStream(), UTF_8)) {
            LineReader lines = new LineReader(output);
            for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
                if (unread.addAndGet(line.get().length()) > MOST_UNREAD) {
                    throw Errors.io("error.tbp.unasked");
                }
                heard.add(new Heard(line.get(), null));
            }
            heard.add(new Heard(
                    "",
                    hasEnded()
                            ? new Forfeit("error.tbp.exited", process.exitValue())
                            : new Forfeit("error.tbp.closed")));
        } catch (IOException e) {
            heard.clear();
            heard.add(new Heard("", new Forfeit("error.tbp.floods", e.getMessage())));
        }
    }

    private boolean hasEnded() {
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
            Heard next = heard.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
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
        if (!hasEnded()) {
            kill();
        }
        children.forEach(ProcessHandle::destroyForcibly);
        Threads.forgetShutdownHook(reaper);
    }

    /** By handle: Process.destroy would first wait to close a pipe that the bot may have left full. */
    private void kill() {
        List<ProcessHandle> children = process.descendants().toList();
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }

    /** A line from the bot, or the fault after which no more will come. */
    private record Heard(String text, @Nullable Forfeit fault) {}
}
