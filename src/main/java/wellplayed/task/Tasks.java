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
 * The one way in which a window runs work in the background.
 *
 * <p>Disk work runs in order on one thread, and computations run side by side on others. A result is handed back on the
 * window's thread, unless the {@linkplain #scope scope} has been cancelled by then. No failure is lost: the reason of an
 * {@link IOException} goes to a failure handler, and any other exception is a bug, which goes to the thread's handler of
 * uncaught exceptions to be logged and shown.
 */
public final class Tasks {
    private static final int FINISH_SECONDS = 40;

    private final Executor disk;
    private final Executor processors;
    private final Executor eventThread;
    private final Consumer<String> defaultHandler;
    private volatile boolean cancelled;
    private volatile @Nullable Throwable unreported;

    /** Makes tasks with threads of their own. {@code onFailure} hears of the failures that have no other handler. */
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

    /** Drops the results that are still to come. The work is still done, and a failure goes to the scope's handler. */
    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public <T> void onDisk(Work<T> work, Consumer<T> onResult) {
        onDisk(work, onResult, defaultHandler);
    }

    /** Runs disk work. {@code onFailure} is called after a bug too, so that the caller never waits for ever. */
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

    /** Runs a computation. Its future is done when it has ended in any way, so a caller needs no flag for "busy". */
    @CanIgnoreReturnValue
    public <T> CompletableFuture<T> compute(Work<T> work, Consumer<T> onResult, Consumer<String> onFailure) {
        return run(processors, work, onResult, onFailure);
    }

    /** Waits for all disk work before the window closes, and throws a failure that the window has not yet heard of. */
    public void finish() throws ExecutionException, InterruptedException, TimeoutException {
        run(disk, () -> true, done -> {}, defaultHandler).get(FINISH_SECONDS, TimeUnit.SECONDS);
        if (unreported != null) {
            throw new ExecutionException(unreported);
        }
    }

    /** Tells the scope's own failure handler, for a caller that has something to do after a failure as well. */
    public void report(String reason) {
        defaultHandler.accept(reason);
    }

    /** Says why work failed, as a clause for the player. */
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
