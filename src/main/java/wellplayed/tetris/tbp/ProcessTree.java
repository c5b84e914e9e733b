package wellplayed.tetris.tbp;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import wellplayed.text.Errors;

/** A process together with every process that it starts. They end together, at the latest when this program does. */
final class ProcessTree {
    /** How often the descendants are noted, so that they are still known once their parent has gone. */
    private static final int WATCH_MILLIS = 500;

    private static final Set<ProcessTree> RUNNING = ConcurrentHashMap.newKeySet();
    private static volatile boolean programIsEnding;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(ProcessTree::endAll, "tbp-end"));
    }

    private final Process root;
    private final Set<ProcessHandle> noted = new HashSet<>();

    private ProcessTree(Process root) {
        this.root = root;
    }

    /** Starts a process. This shares its lock with the shutdown hook, so that the hook misses none. */
    static synchronized ProcessTree start(ProcessBuilder builder) throws IOException {
        if (programIsEnding) {
            throw Errors.io("error.tbp.ending");
        }
        ProcessTree tree = new ProcessTree(
                builder.command(ProcessSessions.inOwnSession(builder.command())).start());
        RUNNING.add(tree);
        return tree;
    }

    private static synchronized void endAll() {
        programIsEnding = true;
        RUNNING.forEach(ProcessTree::end);
    }

    /** Tells whether this program is ending its bots, as after Ctrl-C. A bot that exits then is not at fault. */
    static boolean isProgramEnding() {
        return programIsEnding;
    }

    Process root() {
        return root;
    }

    /** Waits for the first process to exit, and then ends whatever it has left behind. */
    void endAfterRoot() throws InterruptedException {
        while (!root.waitFor(WATCH_MILLIS, TimeUnit.MILLISECONDS)) {
            noteDescendants();
        }
        end();
    }

    synchronized void noteDescendants() {
        noted.removeIf(process -> !process.isAlive());
        if (root.isAlive()) {
            root.descendants().forEach(noted::add);
        }
    }

    /** Kills by handle, because {@link Process#destroy} could block on closing a full pipe. */
    synchronized void end() {
        Set<ProcessHandle> killed = new HashSet<>();
        // A process can start another just before it is killed, so this looks again until it finds nothing new.
        for (List<ProcessHandle> found = members(); killed.addAll(found); found = members()) {
            found.forEach(ProcessHandle::destroyForcibly);
        }
        RUNNING.remove(this);
    }

    /** Once the tree has been ended, the root's id may pass to a stranger, so nothing is looked up by it any more. */
    private List<ProcessHandle> members() {
        if (!RUNNING.contains(this)) {
            return List.of();
        }
        Stream<ProcessHandle> known =
                Stream.concat(Stream.of(root.toHandle()), noted.stream().filter(ProcessHandle::isAlive));
        return Stream.concat(known, ProcessSessions.members(root.pid()))
                .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
                .toList();
    }
}
