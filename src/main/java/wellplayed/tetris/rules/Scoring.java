package wellplayed.tetris.rules;

/** The points and the attack that clears and drops earn. Internal. */
public interface Scoring {
    /** Returns a clear's points, before they are multiplied by the level. */
    int points(Clear clear);

    /** Returns the rows of garbage that a clear sends. */
    default int attack(Clear clear) {
        return 0;
    }

    /** Returns the points for each row of a soft drop. A hard drop scores twice as many. */
    default int dropPoints() {
        return 0;
    }

    /** Returns how many lines raise the level by one, or 0 if lines do not. */
    default int linesPerLevel() {
        return 0;
    }

    /** Returns a table's entry, or its last if the index is too high, as when an edited well has five full rows. */
    static int lookUp(int[] table, int index) {
        return table[Math.min(index, table.length - 1)];
    }
}
