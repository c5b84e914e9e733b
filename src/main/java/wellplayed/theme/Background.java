package wellplayed.theme;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import wellplayed.store.Threads;

/** Thinking that must not hold up the Swing thread. */
public final class Background {
    private static final ExecutorService THREADS = Threads.many("thinking");

    private Background() {}

    /** Computes on another thread, and hands the result to the Swing thread, unless the future is cancelled first. */
    @com.google.errorprone.annotations.CanIgnoreReturnValue
    public static <T> CompletableFuture<T> compute(Supplier<T> work, Consumer<T> onResult) {
        CompletableFuture<T> future = new CompletableFuture<>();
        THREADS.execute(() -> {
            try {
                T result = work.get();
                future.complete(result);
                SwingUtilities.invokeLater(() -> {
                    if (!future.isCancelled()) {
                        onResult.accept(result);
                    }
                });
            } catch (RuntimeException e) {
                future.completeExceptionally(e);
                throw e;
            }
        });
        return future;
    }
}
