package wellplayed.tetris.search;

/** Which queues are known to clear one stack, and which not. There are millions, so each is a word and not an object. */
final class QueueCache {
    /** What {@link #get} returns for a queue that has no verdict; else it returns 1 for yes and 0 for no. */
    static final int UNKNOWN = -1;

    private static final int FIRST_SIZE = 4;

    /** Open addressing: a queue, which is never 0, above its verdict's bit. At most half are used. */
    private long[] entries = new long[FIRST_SIZE];

    private int used;

    int get(long queue) {
        long spawnRule = entries[slotOf(queue)];
        return spawnRule == 0 ? UNKNOWN : (int) (spawnRule & 1);
    }

    void put(long queue, boolean clears) {
        entries[slotOf(queue)] = queue << 1 | (clears ? 1 : 0);
        if (++used > entries.length / 2) {
            long[] old = entries;
            entries = new long[2 * old.length];
            for (long spawnRule : old) {
                if (spawnRule != 0) {
                    entries[slotOf(spawnRule >>> 1)] = spawnRule;
                }
            }
        }
    }

    private int slotOf(long queue) {
        int slot = (int) ((queue * Bitboard.SCRAMBLE) >>> Integer.SIZE) & (entries.length - 1);
        while (entries[slot] != 0 && entries[slot] >>> 1 != queue) {
            slot = (slot + 1) & (entries.length - 1);
        }
        return slot;
    }
}
