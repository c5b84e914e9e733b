package wellplayed.tetris.rules;

/** What clears and drops are worth. Internal. */
public interface Scoring {
    /** Returns a clear's points, before they are multiplied by the level. */
    int points(Clear clear);

    /** Returns a table's entry, or its last. An edited well may hold more full rows than a brick can make. */
    static int lookUp(int[] table, int index) {
        return table[Math.min(index, table.length - 1)];
    }
}
