package wellplayed.tetris.game;

import java.util.Arrays;

/** The codes of a game's moves, in order. It is run-length encoded, since most moves are ticks. */
public final class MoveLog {
    private static final int INITIAL_CAPACITY = 256;

    /** Each entry is a move code, or -n for n more repeats of the code before it. */
    private int[] entries = new int[INITIAL_CAPACITY];

    private int used;
    private int lastCode = -1;
    private long size;

    MoveLog() {}

    /** Returns the number of moves. */
    public long size() {
        return size;
    }

    /** Returns a copy that later moves do not change, so that another thread can read it. */
    public MoveLog copy() {
        MoveLog copy = new MoveLog();
        copy.entries = Arrays.copyOf(entries, used);
        copy.used = used;
        copy.lastCode = lastCode;
        copy.size = size;
        return copy;
    }

    /** Passes each run of equal moves to the consumer, in order. */
    public void forEachRun(RunConsumer consumer) {
        forEachRunAfter(0, consumer);
    }

    /** Does the same for the moves that follow the first {@code skipped}, without reading those. Internal. */
    public void forEachRunAfter(long skipped, RunConsumer consumer) {
        int next = used;
        long before = size;
        while (next > 0 && (before > skipped || (next < used && entries[next] < 0))) {
            next--;
            before -= entries[next] < 0 ? -entries[next] : 1;
        }
        for (long surplus = skipped - before; next < used; surplus = 0) {
            int code = entries[next++];
            int count = next < used && entries[next] < 0 ? 1 - entries[next++] : 1;
            consumer.accept(code, (int) (count - surplus));
        }
    }

    void add(int code) {
        if (code != lastCode || entries[used - 1] == -Integer.MAX_VALUE + 1) {
            append(code);
        } else if (entries[used - 1] < 0) {
            entries[used - 1]--;
        } else {
            append(-1);
        }
        lastCode = code;
        size++;
    }

    private void append(int entry) {
        if (used == entries.length) {
            entries = Arrays.copyOf(entries, used + used / 2 + 1);
        }
        entries[used++] = entry;
    }

    /** Receives a move code and the number of times in a row that it was made. */
    @FunctionalInterface
    public interface RunConsumer {
        void accept(int code, int count);
    }
}
