package wellplayed.task;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Creates executors whose threads are daemons and end after a few idle seconds. */
public final class Threads {
    private static final int IDLE_SECONDS = 5;

    private Threads() {}

    /** Returns an executor that runs its tasks in order on one thread. */
    public static ExecutorService one(String name) {
        return pool(name, 1, new LinkedBlockingQueue<>());
    }

    /** Returns an executor that starts every task at once, on as many threads as that takes. */
    public static ExecutorService many(String name) {
        return pool(name, Integer.MAX_VALUE, new SynchronousQueue<>());
    }

    private static ExecutorService pool(String name, int maxThreads, BlockingQueue<Runnable> queue) {
        return new ThreadPoolExecutor(0, maxThreads, IDLE_SECONDS, TimeUnit.SECONDS, queue, task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Removes a shutdown hook. Does nothing if the JVM is already shutting down. */
    public static void forgetShutdownHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ending) {
            // The shutdown has begun, so the hook runs as intended.
        }
    }
}
