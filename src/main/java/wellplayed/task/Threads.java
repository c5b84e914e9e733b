package wellplayed.task;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Threads that neither keep the program alive nor linger when they have no work. */
public final class Threads {
    private static final int IDLE_SECONDS = 5;

    private Threads() {}

    /** Returns one thread that does its tasks in order. */
    public static ExecutorService one(String name) {
        return pool(name, 1, new LinkedBlockingQueue<>());
    }

    /** Returns a thread for each task. */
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

    /** Takes a hook back, unless Java is ending and has started it already. */
    public static void forgetShutdownHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ending) {
            // The hook is running, which is what it was for.
        }
    }
}
