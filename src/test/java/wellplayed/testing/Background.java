package wellplayed.testing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import wellplayed.task.Tasks;

/** Background work that runs only when a test says so, on the test's own thread, so that any order can be tried. */
public final class Background {
    public final List<String> failures = new ArrayList<>();

    private final Deque<Runnable> waiting = new ArrayDeque<>();
    public final Tasks tasks = new Tasks(waiting::add, waiting::add, failures::add);

    /** Does the waiting work and delivers its results one by one, and stops as soon as a condition holds. */
    public void runUntil(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            waiting.remove().run();
        }
    }

    /** Does all waiting work, delivers its results, and goes on until none is left. */
    public void finish() {
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
    }
}
