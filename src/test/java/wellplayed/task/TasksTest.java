package wellplayed.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Background;

class TasksTest {
    private final Background background = new Background();
    private final Tasks tasks = background.tasks;
    private final List<Object> heard = new ArrayList<>();
    private final List<Throwable> bugs = new ArrayList<>();

    @BeforeEach
    void catchBugs() {
        Thread.currentThread().setUncaughtExceptionHandler((thread, bug) -> bugs.add(bug));
    }

    @AfterEach
    void stopCatchingBugs() {
        Thread.currentThread().setUncaughtExceptionHandler(null);
    }

    private static String fullDisk() throws IOException {
        throw new IOException("the disk is full");
    }

    private static String bug() {
        throw new IllegalStateException("a planted bug");
    }

    @Test
    void aResultOrTheReasonOfAFailureIsDelivered() {
        tasks.inDatabase(() -> "read", heard::add);
        tasks.inDatabase(TasksTest::fullDisk, heard::add, reason -> heard.add("own: " + reason));
        tasks.write(TasksTest::fullDisk);
        background.finish();
        assertThat(heard).containsExactly("read", "own: the disk is full");
        assertThat(background.failures).containsExactly("the disk is full");
        assertThat(bugs).isEmpty();
    }

    @Test
    void aBugIsReportedAndLeavesNothingWaiting() {
        Future<String> search = tasks.compute(TasksTest::bug, heard::add);
        tasks.inDatabase(TasksTest::bug, heard::add, heard::add);
        tasks.inDatabase(() -> "the next job", heard::add);
        background.finish();
        assertThat(search).isDone();
        assertThat(bugs).extracting(Throwable::getMessage).containsExactly("a planted bug", "a planted bug");
        assertThat(heard)
                .containsExactly(
                        "an error in the program: java.lang.IllegalStateException: a planted bug", "the next job");
        assertThat(background.failures).as("a bug is not blamed on the disk").isEmpty();
    }

    @Test
    void aCancelledScopeDoesItsWorkAndDropsResultsButNotFailures() {
        Tasks scope = tasks.scope();
        scope.inDatabase(() -> heard.add("written"), heard::add);
        scope.inDatabase(TasksTest::fullDisk, heard::add, heard::add);
        scope.cancel();
        tasks.inDatabase(() -> "the window's own", heard::add);
        background.finish();
        assertThat(heard).containsExactly("written", "the window's own");
        assertThat(background.failures).containsExactly("the disk is full");
    }

    @Test
    void finishingThrowsAFailureThatAClosingWindowWouldNeverShow() throws Exception {
        Tasks closing = new Tasks(neverRun -> {}, reason -> {});
        closing.write(() -> heard.add("written"));
        closing.finish();
        assertThat(heard).containsExactly("written");
        closing.write(TasksTest::fullDisk);
        assertThatThrownBy(closing::finish).hasRootCauseMessage("the disk is full");
    }

    @Test
    void writesAndClosingGoOnWhileTheDatabaseWaits() throws Exception {
        Tasks window = new Tasks(neverRun -> {}, reason -> {});
        CompletableFuture<String> lock = new CompletableFuture<>();
        window.inDatabase(lock::join, heard::add);
        window.write(() -> heard.add("saved"));
        window.finish();
        assertThat(heard).containsExactly("saved");
        lock.complete("released");
    }

    @Test
    void theDatabaseComesAfterEarlierWritesButAnExportHoldsNothingUp() throws Exception {
        Tasks window = new Tasks(Runnable::run, reason -> {});
        CompletableFuture<String> slowDrive = new CompletableFuture<>();
        window.export(() -> heard.add(slowDrive.join()), () -> {}, heard::add);
        window.write(() -> heard.add("saved"));
        window.inDatabase(() -> heard.add("recorded"), done -> slowDrive.complete("exported"));
        window.finish();
        assertThat(heard).containsExactly("saved", "recorded", "exported");
    }
}
