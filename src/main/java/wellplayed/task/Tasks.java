package wellplayed.task;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import wellplayed.store.SafeFiles;
import wellplayed.text.Text;

/**
 * Runs all of a window's background work.
 *
 * <p>The files of the data folder are read and written in order on one thread, the disk thread. The database has a thread
 * of its own, because another program can lock it, and saving must never wait for that. Computations run in parallel.
 *
 * <p>A result is delivered on the event thread, unless the {@linkplain #scope scope} has been cancelled by then. No failure
 * is lost: the reason of an {@link IOException} goes to a failure handler. Any other exception is a bug, and goes to the
 * thread's uncaught exception handler to be logged and shown.
 */
public final class Tasks {
    private static final int FINISH_SECONDS = 40;

    /** How long a closing window waits for the database. What it has not taken by then stays in the backlog. */
    private static final int DATABASE_GRACE_MILLIS = 500;

    private final Shared shared;
    private final Consumer<String> defaultHandler;
    private final List<Write> failedAtFinish = new ArrayList<>();
    private volatile boolean cancelled;

    /** Creates tasks with their own threads. {@code onFailure} is the default failure handler. */
    public Tasks(Executor eventThread, Consumer<String> onFailure) {
        this(new Shared(Threads.one("disk"), Threads.one("database"), Threads.many("compute"), eventThread), onFailure);
    }

    /** Creates tasks that do all their work through one executor, as a test does to choose the order. */
    public Tasks(Executor background, Executor eventThread, Consumer<String> onFailure) {
        this(new Shared(background, background, background, eventThread), onFailure);
    }

    private Tasks(Shared shared, Consumer<String> onFailure) {
        this.shared = shared;
        this.defaultHandler = onFailure;
    }

    /** Returns tasks that run on the same threads, and can be cancelled without affecting these. */
    public Tasks scope(Consumer<String> onFailure) {
        return new Tasks(shared, onFailure);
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

    /** Runs work on the disk thread. {@code onFailure} is also called after a bug, so the caller always gets an answer. */
    public <T> void onDisk(Work<T> work, Consumer<T> onResult, Consumer<String> onFailure) {
        run(shared.disk, work, onResult, onFailure);
    }

    public void write(Action work) {
        write(work, defaultHandler);
    }

    /** Writes to the data folder on the disk thread. A closing window waits for it. */
    public void write(Action work, Consumer<String> onFailure) {
        save(shared.disk, work, () -> {}, onFailure);
    }

    /** Writes a file that the player has chosen. It has its own thread, as the file may be on a slow drive. */
    public void export(Action work, Runnable onDone, Consumer<String> onFailure) {
        save(shared.processors, work, onDone, onFailure);
    }

    /** Runs work that {@link #finish} waits for, until its outcome has reached the event thread. */
    @SuppressWarnings("FutureReturnValueIgnored") // Removing an entry cannot fail.
    private void save(Executor thread, Action work, Runnable onDone, Consumer<String> onFailure) {
        CompletableFuture<Boolean> outcome = run(thread, work::runAndConfirm, done -> onDone.run(), onFailure);
        Write write = new Write(outcome, () -> save(thread, work, onDone, onFailure));
        shared.saving.add(write);
        outcome.whenCompleteAsync((done, failure) -> shared.saving.remove(write), shared.eventThread);
    }

    public <T> void inDatabase(Work<T> work, Consumer<T> onResult) {
        inDatabase(work, onResult, defaultHandler);
    }

    /** Runs work on the database thread, after all the disk work that was asked for before it. */
    public <T> void inDatabase(Work<T> work, Consumer<T> onResult, Consumer<String> onFailure) {
        run(this::queueForDatabase, work, onResult, onFailure);
    }

    /** Runs database work that has no result. */
    public void updateDatabase(Action work, Runnable onDone, Consumer<String> onFailure) {
        inDatabase(work::runAndConfirm, done -> onDone.run(), onFailure);
    }

    private void queueForDatabase(Runnable job) {
        shared.disk.execute(() -> shared.database.execute(job));
    }

    @CanIgnoreReturnValue
    public <T> CompletableFuture<T> compute(Work<T> work, Consumer<T> onResult) {
        return compute(work, onResult, defaultHandler);
    }

    /** Runs a computation. The future completes on success and on failure, so it can serve as a busy flag. */
    @CanIgnoreReturnValue
    public <T> CompletableFuture<T> compute(Work<T> work, Consumer<T> onResult, Consumer<String> onFailure) {
        return run(shared.processors, work, onResult, onFailure);
    }

    /**
     * Waits for every write as a window closes, and briefly for the database. Throws if a write fails before the player
     * has heard of it. Calling this again then tries those writes again.
     */
    public void finish() throws ExecutionException, InterruptedException, TimeoutException {
        shared.saving.removeAll(failedAtFinish);
        failedAtFinish.forEach(write -> write.again().run());
        failedAtFinish.clear();
        CountDownLatch databaseDone = new CountDownLatch(1);
        queueForDatabase(databaseDone::countDown);
        ExecutionException failure = null;
        for (Write write : List.copyOf(shared.saving)) {
            try {
                write.outcome().get(FINISH_SECONDS, TimeUnit.SECONDS);
            } catch (ExecutionException e) {
                failure = e; // The other writes must still end before the program does.
                failedAtFinish.add(write);
            }
        }
        databaseDone.await(DATABASE_GRACE_MILLIS, TimeUnit.MILLISECONDS);
        if (failure != null) {
            throw failure;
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

    /** Wraps work that refuses bad input with an {@link IllegalArgumentException}, which would otherwise count as a bug. */
    public static <T> Work<T> refusing(Work<T> work) {
        return () -> {
            try {
                return work.call();
            } catch (IllegalArgumentException e) {
                throw new IOException(e.getMessage(), e);
            }
        };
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
            shared.eventThread.execute(() -> {
                if (!cancelled) {
                    onResult.accept(result);
                }
            });
        });
        return outcome;
    }

    private void fail(Throwable failure, Consumer<String> onFailure) {
        boolean bug = !(failure instanceof IOException);
        shared.eventThread.execute(() -> {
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

        private boolean runAndConfirm() throws IOException {
            run();
            return true;
        }
    }

    private record Write(Future<Boolean> outcome, Runnable again) {}

    /**
     * What all the scopes of one window share.
     *
     * @param saving the writes whose outcome the event thread has not heard of yet
     */
    private record Shared(
            Executor disk, Executor database, Executor processors, Executor eventThread, Queue<Write> saving) {
        Shared(Executor disk, Executor database, Executor processors, Executor eventThread) {
            this(disk, database, processors, eventThread, new ConcurrentLinkedQueue<>());
        }
    }
}
