package wellplayed.tetris.tbp;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import wellplayed.task.Tasks;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/** One run of an external bot, for the event thread. All talk with the bot happens in the background. */
@SuppressWarnings("FutureReturnValueIgnored") // The callbacks only hand work to Tasks, which reports its failures.
public final class OutsideBot {
    private static final Duration TIME_PER_MOVE = Duration.ofMillis(100);

    private final Tasks tasks;
    private final Consumer<IOException> onFailure;
    private final CompletableFuture<TbpClient> started = new CompletableFuture<>();
    private final CompletableFuture<TbpClient> ready = new CompletableFuture<>();
    private boolean closed;

    /** Like every callback of this class, {@code onFailure} is not called after {@link #close}. */
    public OutsideBot(Tasks tasks, Consumer<IOException> onFailure) {
        this.tasks = tasks;
        this.onFailure = onFailure;
    }

    public void start(String command, Runnable onReady) {
        Tasks.Action greet = () -> {
            TbpClient client = TbpClient.start(command);
            started.complete(client);
            client.greet();
            ready.complete(client);
        };
        inBackground(greet, onReady);
    }

    /** Returns the name that the bot has given itself, once it is ready. */
    public Optional<String> name() {
        return isStarting() ? Optional.empty() : Optional.of(ready.join().name());
    }

    public boolean isStarting() {
        return !ready.isDone();
    }

    /** Asks for a move as soon as the bot is ready. If the bot fails, the answer never comes. */
    public CompletableFuture<Placement> choose(Situation situation) {
        CompletableFuture<Placement> choice = new CompletableFuture<>();
        ready.thenAccept(client -> inBackground(() -> choice.complete(ask(client, situation)), () -> {}));
        return choice;
    }

    /** This takes a lock because gravity can bring the next brick while the bot still thinks about the last. */
    private synchronized Placement ask(TbpClient client, Situation situation) throws IOException {
        client.show(situation);
        Placement choice = client.ask(TIME_PER_MOVE);
        client.stop(); // Otherwise the bot would keep searching while the game is paused.
        return choice;
    }

    /** Returns a sentence that names the cause of a failure. The bot's last error lines follow it on lines of their own. */
    public static String describe(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        String clause = message.lines().findFirst().orElse("");
        String key = failure instanceof Forfeit ? "versus.failed.broke" : "versus.failed.notStarted";
        return Text.get(key, clause) + message.substring(clause.length());
    }

    /** Ends the bot's processes, without waiting for an answer that it still owes. */
    public void close() {
        closed = true;
        started.thenAccept(client -> inBackground(client::close, () -> {}));
    }

    private void inBackground(Tasks.Action work, Runnable onDone) {
        Tasks.Work<Optional<IOException>> attempt = () -> {
            try {
                work.run();
                return Optional.empty();
            } catch (IOException e) {
                return Optional.of(e);
            }
        };
        tasks.compute(attempt, failure -> {
            if (!closed) {
                failure.ifPresentOrElse(onFailure, onDone);
            }
        });
    }
}
