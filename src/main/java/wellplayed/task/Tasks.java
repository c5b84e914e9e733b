package wellplayed.task;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wellplayed.store.SafeFiles;
import wellplayed.text.Text;

/**
 * Runs all of a window's background work.
 *
 * <p>Disk work runs in order on one thread, and computations run in parallel on others. A result is delivered on the
 * event thread, unless the {@linkplain #scope scope} has been cancelled by then. No failure is lost: the reason of an
 * {@link IOException} goes to a failure handler. Any other exception is a bug, and goes to the thread's uncaught
 * exception handler to be logged and shown.
 */
public final class Tasks {
    private static final int FINISH_SECONDS = 40;

    private final Executor disk;
    private final Executor processors;
    private final Executor eventThread;
    private final Consumer<String> defaultHandler;
    private volatile boolean cancelled;
    private volatile @Nullable Throwable unreported;

    /** Creates tasks with their own threads. {@code onFailure} is the default failure handler. */
    public Tasks(Executor eventThread, Consumer<String> onFailure) {
        this(Threads.one("disk"), Threads.many("compute"), eventThread, onFailure);
    }

    public Tasks(Executor disk, Executor processors, Executor eventThread, Consumer<String> onFailure) {
        this.disk = disk;
        this.processors = processors;
        this.eventThread = eventThread;
        this.defaultHandler = onFailure;
    }

    /** Returns tasks that run on the same threads, and can be cancelled without affecting these. */
    public Tasks scope(Consumer<String> onFailure) {
        return new Tasks(disk, processors, eventThread, onFailure);
    }

    public Tasks scope() {
        return scope(defaultHandler);
    }

    /** Drops all future results. The work still runs, and its failures go to the default handler. */
    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public <T> void onDisk(Work<T> work, Consumer<T> onResult) {
        onDisk(work, onResult, defaultHandler);
    }

    /** Runs disk work. {@code onFailure} is also called after a bug, so the caller always gets an answer. */
    public <T> void onDisk(Work<T> work, Consumer<T> onResult, Consumer<String> onFailure) {
        run(disk, work, onResult, onFailure);
    }

    public void write(Action work) {
        write(work, () -> {}, defaultHandler);
    }

    /** Runs disk work that has no result. */
    public void write(Action work, Runnable onDone, Consumer<String> onFailure) {
        Work<Boolean> done = () -> {
            work.run();
            return true;
        };
        onDisk(done, ignored -> onDone.run(), onFailure);
    }

    @CanIgnoreReturnValue
    public <T> CompletableFuture<T> compute(Work<T> work, Consumer<T> onResult) {
        return compute(work, onResult, defaultHandler);
    }

    /** Runs a computation. The future completes on success and on failure, so it can serve as a busy flag. */
    @CanIgnoreReturnValue
    public <T> CompletableFuture<T> compute(Work<T> work, Consumer<T> onResult, Consumer<String> onFailure) {
        return run(processors, work, onResult, onFailure);
    }

    /** Waits for all disk work, as a window closes. Throws if a failure has not been reported yet. */
    public void finish() throws ExecutionException, InterruptedException, TimeoutException {
        run(disk, () -> true, done -> {}, defaultHandler).get(FINISH_SECONDS, TimeUnit.SECONDS);
        if (unreported != null) {
            throw new ExecutionException(unreported);
        }
    }

    /** Passes a failure to the default handler. A caller's own handler can use this before it carries on. */
    public void report(String reason) {
        defaultHandler.accept(reason);
    }

    /** Returns the reason for a failure, as a clause to show to the player. */
    public static String reason(Throwable failure) {
        return failure instanceof IOException io ? SafeFiles.reason(io) : Text.get("error.bug", failure);
    }

    @CanIgnoreReturnValue
    private <T> CompletableFuture<T> run(
            Executor thread, Work<T> work, Consumer<T> onResult, Consumer<String> onFailure) {
        CompletableFuture<T> outcome = new CompletableFuture<>();
        thread.execute(() -> {
            T result;
            try {
                result = work.call();
            } catch (IOException | RuntimeException | Error failure) {
                outcome.completeExceptionally(failure);
                fail(failure, onFailure);
                return;
            }
            outcome.complete(result);
            eventThread.execute(() -> {
                if (!cancelled) {
                    onResult.accept(result);
                }
            });
        });
        return outcome;
    }

    private void fail(Throwable failure, Consumer<String> onFailure) {
        boolean bug = !(failure instanceof IOException);
        unreported = failure;
        eventThread.execute(() -> {
            unreported = null;
            Consumer<String> handler = cancelled ? defaultHandler : onFailure;
            if (!bug || handler != defaultHandler) {
                handler.accept(reason(failure));
            }
        });
        if (bug) {
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), failure);
        }
    }

    /** Something to do in the background. */
    @FunctionalInterface
    public interface Work<T> {
        T call() throws IOException;
    }

    /** Work that has no result. */
    @FunctionalInterface
    public interface Action {
        void run() throws IOException;
    }
}
