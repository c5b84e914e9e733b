package wellplayed.tetris.game;

import java.util.List;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Well;

/** Something that has happened in a game, reported to painters, sound and statistics. More kinds may be added. */
public interface GameEvent {
    /** The events that carry no data. */
    enum Signal implements GameEvent {
        STARTED,
        SHIFTED,
        TURNED,
        HELD,
        LEVEL_RAISED,
        ENDED
    }

    /** A brick has been hard dropped by this many rows, and is about to lock. */
    record Dropped(TetrisBrick brick, int rows) implements GameEvent {}

    /**
     * A brick has locked and become part of the well.
     *
     * @param rows the rows that it cleared, as they were before their removal
     * @param points the points that the clear scored
     * @param attack the rows of garbage that the clear earned, including any that cancelled waiting garbage
     */
    record Locked(TetrisBrick brick, List<Well.Row> rows, Clear clear, long points, int attack) implements GameEvent {}

    /** A move has edited the position: the well, the hold, the queue, the streak or the waiting garbage. */
    record Edited(int moveCode) implements GameEvent {}

    /** An attack has cancelled any waiting garbage, and this many rows are left to send to the rival. */
    record Sent(int rows) implements GameEvent {}

    /** The rival has sent this many rows of garbage, which now wait to rise. */
    record Attacked(int rows) implements GameEvent {}

    /** This many rows of a rival's garbage have pushed the stack up. */
    record Raised(int rows) implements GameEvent {}
}
