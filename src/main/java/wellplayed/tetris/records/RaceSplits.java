package wellplayed.tetris.records;

import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import wellplayed.tetris.format.SaveException;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.Tally;

/** Compares a race with an earlier one, by their times at the same distance from the goal. */
public final class RaceSplits {
    /** For each distance from the goal, the step at which the earlier game first reached it. */
    private final NavigableMap<Long, Long> splits = new TreeMap<>();

    private OptionalLong lead = OptionalLong.empty();

    /** Replays an earlier game to find its split times. */
    public RaceSplits(SavedGame earlier) throws SaveException {
        earlier.play(game ->
                splits.putIfAbsent(game.getTally().remaining(), game.getTally().steps()));
    }

    /** Updates the lead. Call it when the current game has moved closer to its goal. */
    public void split(Tally tally) {
        Map.Entry<Long, Long> earlier = splits.floorEntry(tally.remaining());
        lead = earlier == null ? OptionalLong.empty() : OptionalLong.of(earlier.getValue() - tally.steps());
    }

    /** Returns how many steps ahead the current game was at its last split. It is negative if it was behind. */
    public OptionalLong lead() {
        return lead;
    }
}
