package wellplayed.tetris.tetrio;

import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.rules.Spin;

/** Follows a simulation as it runs. */
interface Observer {
    Observer NONE = new Observer() {};

    /** A frame has passed, or the piece has shifted, turned, fallen or been held. The code is a move of our own. */
    default void moved(int code) {}

    /** An attack has arrived, and this many rows now wait in all. */
    default void attacked(int waiting) {}

    /** A row of continuous garbage has risen. */
    default void raised(int hole) {}

    /** A piece has locked, its lines are cleared and garbage has risen. The next piece has not spawned yet. */
    default void locked(Lock lock) {}

    /**
     * What a lock has done.
     *
     * @param hardDrop false if the piece locked by itself
     * @param points the points of the clear or spin, at the game's level
     * @param attack all the rows that it fired, of which {@code sent} went to the rival
     * @param cancelled the waiting rows that it cancelled, which in the opener may be more than it fired
     * @param holes the hole of each row that rose
     * @param chain the length of the back-to-back chain after it
     */
    record Lock(
            List<Cell> cells,
            boolean hardDrop,
            Spin spin,
            long points,
            int attack,
            int sent,
            int cancelled,
            List<Integer> holes,
            int chain,
            int level) {}
}
