package wellplayed.tetris.rules;

import java.util.List;

/** The points and the attack that clears and drops earn. Internal. */
public interface Scoring {
    /** Returns a clear's points, before they are multiplied by the level. */
    int points(Clear clear);

    /** Returns the rows that a back-to-back chain has charged, and releases when it breaks. */
    default int surge(Streak streak) {
        return 0;
    }

    /**
     * Returns all that a clear sends: its own rows of garbage, any {@link #surge} and any bonus. Each entry is a separate
     * attack of at least one row, with a hole of its own.
     *
     * @param before the streak before this clear
     * @param dug whether a cleared row was garbage
     * @param roundSteps how long the round against a rival has lasted, or 0 if there is no rival
     */
    default List<Integer> attacks(Clear clear, Streak before, boolean dug, long roundSteps) {
        return List.of();
    }

    /** Tells whether a clear adds to the back-to-back chain. Any other clear of a line breaks it. */
    default boolean keepsChain(int lines, Spin spin, boolean perfect) {
        return Clear.isHard(lines, spin);
    }

    /** Returns how many steps a rival's garbage must wait before it can rise. It can be cancelled at once. */
    default int garbageDelay() {
        return 0;
    }

    /** Returns for how many first bricks an attack cancels twice its rows, if the player has sent no more than waits. */
    default int openerBricks() {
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
