package wellplayed.tetris.tbp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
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

    /** How long a bot has to exit, and how long its last words have to arrive. */
    private static final int QUIT_MILLIS = 300;

    private final ProcessTree tree;
    private final Process process;
    private final PrintWriter input;
    private final ExecutorService writer = Threads.one("tbp-write");
    private final BlockingQueue<Received> received = new LinkedBlockingQueue<>();
    private final AtomicInteger unread = new AtomicInteger();
    private final ErrorLines errors;

    /** Counts the bot's standard output and standard error, until each has been read to its end. */
    private final CountDownLatch openStreams = new CountDownLatch(2);

    BotProcess(String command, Consumer<String> onErrorLine) throws IOException {
        errors = new ErrorLines(onErrorLine);
        try {
            tree = ProcessTree.start(BotCommand.prepare(command));
        } catch (IOException e) {
            String reason = BotCommand.whyNotStarted(e);
            throw new IOException(Text.get("error.tbp.cannotStart", Excerpt.of(command), reason), e);
        }
        process = tree.root();
        input = new PrintWriter(process.getOutputStream(), false, UTF_8);
        ExecutorService threads = Threads.many("tbp-read");
        List.<Runnable>of(this::readOutput, this::readErrors, this::watchExit).forEach(threads::execute);
    }

    /** After a fault the stream stays open, or the bot's complaint about a closed pipe would be its last error line. */
    private void readOutput() {
        LineReader lines = new LineReader(new InputStreamReader(process.getInputStream(), UTF_8));
        try {
            for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
                requireMessage(line.get());
                if (unread.addAndGet(line.get().length()) > MOST_UNREAD) {
                    throw Errors.io("error.tbp.unasked");
                }
                received.add(new Received(line.get(), null));
            }
            if (!awaitExit()) {
                fail(new Forfeit("error.tbp.closed"));
            }
        } catch (Forfeit e) {
            fail(e);
        } catch (IOException e) {
            received.clear();
            fail(new Forfeit("error.tbp.floods", e.getMessage()));
        } finally {
            openStreams.countDown();
        }
    }

    /** Only the line is queued, since a parsed message can take many times as much memory. */
    private static void requireMessage(String line) throws Forfeit {
        try {
            Messages.parse(line).text("type");
        } catch (IllegalArgumentException e) {
            throw line.startsWith("{")
                    ? new Forfeit("error.tbp.brokenMessage", e.getMessage(), Excerpt.of(line))
                    : new Forfeit("error.tbp.notMessage", Excerpt.of(line));
        }
    }

    private void readErrors() {
        errors.readFrom(new InputStreamReader(process.getErrorStream(), UTF_8));
        openStreams.countDown();
    }

    /** The end of the output does not tell that a bot has exited, because a child of the bot can keep it open. */
    private void watchExit() {
        try {
            tree.endAfterRoot();
            openStreams.await(QUIT_MILLIS, TimeUnit.MILLISECONDS);
            fail(new Forfeit("error.tbp.exited", process.exitValue()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void fail(Forfeit fault) {
        if (!ProcessTree.isProgramEnding()) {
            received.add(new Received("", fault));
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

    /** A bot that is about to crash gets a moment to say why. */
    @Override
    public List<String> errorLines() {
        try {
            openStreams.await(QUIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return errors.last();
    }

    @Override
    public void close() {
        tree.noteDescendants();
        send(Messages.of("quit"));
        awaitExit();
        tree.end();
    }

    /** A line from the bot, or the failure after which no more lines will come. */
    private record Received(String text, @Nullable Forfeit fault) {}
}
