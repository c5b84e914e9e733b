package wellplayed.tetris.records;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import wellplayed.tetris.format.SaveException;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Gravity;

/** The data for a chart of one game: its state at the start and after each brick. */
public record Timeline(List<Moment> moments) {
    /** The number of preceding bricks over which the pace is averaged. */
    public static final int PACE_BRICKS = 10;

    /** Replays a game to build its timeline. */
    public static Timeline of(SavedGame saved) throws SaveException {
        List<Moment> moments = new ArrayList<>();
        moments.add(moment(new TetrisGame(saved.setup()), moments));
        saved.play(game -> moments.add(moment(game, moments)));
        return new Timeline(Collections.unmodifiableList(moments));
    }

    private static Moment moment(TetrisGame game, List<Moment> earlier) {
        Tally tally = game.getTally();
        int bricks = Math.min(PACE_BRICKS, earlier.size());
        long since = bricks == 0 ? 0 : earlier.get(earlier.size() - bricks).steps();
        double pace = pace(bricks, tally.steps() - since);
        return new Moment(tally.bricks(), tally.steps(), pace, game.getWell().height(), tally.lines(), tally.score());
    }

    /** Returns bricks per second, or NaN if no time passed. */
    public static double pace(int bricks, long steps) {
        return steps == 0 ? Double.NaN : (double) bricks * Gravity.STEPS_PER_SECOND / steps;
    }

    /** Returns at most {@code limit} moments, by keeping the one with the highest stack from each group. */
    public List<Moment> thinned(int limit) {
        int groupSize = (moments.size() + limit - 1) / limit;
        List<Moment> kept = new ArrayList<>();
        for (int from = 0; from < moments.size(); from += groupSize) {
            List<Moment> group = moments.subList(from, Math.min(moments.size(), from + groupSize));
            kept.add(Collections.max(group, Comparator.comparingInt(Moment::height)));
        }
        return kept;
    }

    /**
     * The state after a number of bricks and their line clears.
     *
     * @param pace bricks per second, or NaN if no time passed
     */
    public record Moment(int bricks, long steps, double pace, int height, int lines, long score) {}
}
