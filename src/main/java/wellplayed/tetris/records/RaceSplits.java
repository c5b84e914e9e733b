package wellplayed.tetris.records;

import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import wellplayed.tetris.format.SaveException;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.Tally;

/** How a race compares with an earlier one, at the same distance from the goal. */
public final class RaceSplits {
    /** The step at which the earlier game was first so near to its goal. */
    private final NavigableMap<Long, Long> splits = new TreeMap<>();

    private OptionalLong lead = OptionalLong.empty();

    /** Takes the splits of an earlier game by playing it through. */
    public RaceSplits(SavedGame earlier) throws SaveException {
        earlier.play(game ->
                splits.putIfAbsent(game.getTally().remaining(), game.getTally().steps()));
    }

    /** Takes a split of the game in play, which has just come nearer to its goal. */
    public void split(Tally tally) {
        Map.Entry<Long, Long> earlier = splits.floorEntry(tally.remaining());
        lead = earlier == null ? OptionalLong.empty() : OptionalLong.of(earlier.getValue() - tally.steps());
    }

    /** Returns by how many steps the game in play was ahead at its last split. */
    public OptionalLong lead() {
        return lead;
    }
}
