package wellplayed.tetris.game;

import java.util.List;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Well;

/** Something that has happened in a game, for painters, sound and statistics. More kinds may be added. */
public interface GameEvent {
    /** What carries no details. */
    enum Signal implements GameEvent {
        STARTED,
        SHIFTED,
        TURNED,
        HELD,
        LEVEL_RAISED,
        ENDED
    }

    /** A brick has been hard dropped by so many rows, and is about to lock. */
    record Dropped(TetrisBrick brick, int rows) implements GameEvent {}

    /**
     * A brick has become part of the well.
     *
     * @param rows the rows that it cleared, as they lay
     * @param points what the clear scored
     * @param attack the rows of garbage that it sent
     */
    record Locked(TetrisBrick brick, List<Well.Row> rows, Clear clear, long points, int attack) implements GameEvent {}

    /** A move has changed the well, the hold or the queue by other means than play. */
    record Edited(int moveCode) implements GameEvent {}

    /** An attack has cancelled all waiting garbage, and so many of its rows are left for the rival. */
    record Sent(int rows) implements GameEvent {}
}
