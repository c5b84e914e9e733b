package wellplayed.tetris.game;

import java.util.Arrays;

/** The codes of a game's moves, in order. A run of one move, such as the clock's ticks, takes the room of two. */
public final class MoveLog {
    private static final int FIRST_CAPACITY = 256;

    /** A code, or -n for n more of the code before. */
    private int[] entries = new int[FIRST_CAPACITY];

    private int used;
    private int lastCode = -1;
    private long size;

    MoveLog() {}

    /** Returns the number of moves. */
    public long size() {
        return size;
    }

    /** Returns a log that later moves leave alone, for another thread to read. */
    public MoveLog copy() {
        MoveLog copy = new MoveLog();
        copy.entries = Arrays.copyOf(entries, used);
        copy.used = used;
        copy.lastCode = lastCode;
        copy.size = size;
        return copy;
    }

    /** Hands over each run of equal moves, in order. */
    public void forEachRun(RunConsumer consumer) {
        int next = 0;
        while (next < used) {
            int code = entries[next++];
            consumer.accept(code, next < used && entries[next] < 0 ? 1 - entries[next++] : 1);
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

    /** Takes a move that was made so many times in a row. */
    @FunctionalInterface
    public interface RunConsumer {
        void accept(int code, int count);
    }
}
