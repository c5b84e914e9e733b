package wellplayed.store;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Does disk work in order, on a thread of its own, so that a slow disk never holds up a window. */
public final class DiskWorker {
    private static final int PATIENCE_SECONDS = 40;

    private final ExecutorService thread = Threads.one("disk");
    private final Executor answers;

    /** Makes a worker that delivers results and failures through {@code answers}, such as the Swing thread. */
    public DiskWorker(Executor answers) {
        this.answers = answers;
    }

    /** Queues a job. Either its result or the reason why it failed is delivered. */
    public <T> void submit(Job<T> job, Consumer<T> onResult, Consumer<String> onFailure) {
        thread.execute(() -> {
            try {
                T result = job.run();
                answers.execute(() -> onResult.accept(result));
            } catch (IOException e) {
                answers.execute(() -> onFailure.accept(SafeFiles.reason(e)));
            }
        });
    }

    /** Queues a job that has no result. */
    public void run(Chore chore, Consumer<String> onFailure) {
        submit(
                () -> {
                    chore.run();
                    return true;
                },
                done -> {},
                onFailure);
    }

    /** Waits until all that is queued is done, and tells whether it was done in time. */
    public boolean finish() {
        CountDownLatch done = new CountDownLatch(1);
        thread.execute(done::countDown);
        try {
            return done.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Disk work with a result. */
    @FunctionalInterface
    public interface Job<T> {
        T run() throws IOException;
    }

    /** Disk work without a result. */
    @FunctionalInterface
    public interface Chore {
        void run() throws IOException;
    }
}
