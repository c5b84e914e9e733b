package wellplayed.store;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Makes threads that neither keep the program alive nor linger when they have no work. */
public final class Threads {
    private static final int IDLE_SECONDS = 5;

    private Threads() {}

    /** Returns one thread that does its tasks in order. */
    public static ExecutorService one(String name) {
        return new ThreadPoolExecutor(0, 1, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        });
    }
}
