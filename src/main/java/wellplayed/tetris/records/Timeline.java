package wellplayed.tetris.records;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import wellplayed.tetris.format.SaveException;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Gravity;

/** How one game went: where it stood at its start, and after each brick. */
public record Timeline(List<Moment> moments) {
    /** The pace at a moment is that of so many bricks before it. */
    public static final int PACE_BRICKS = 10;

    /** Plays a game through. */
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
        return new Moment(
                tally.bricks(),
                tally.steps(),
                pace(bricks, tally.steps() - since),
                game.getWell().height(),
                tally.lines(),
                tally.score());
    }

    /** Returns bricks a second, or NaN if no time passed. */
    public static double pace(int bricks, long steps) {
        return steps == 0 ? Double.NaN : (double) bricks * Gravity.STEPS_PER_SECOND / steps;
    }

    /** Returns at most so many moments. Of each run of them it keeps the one with the highest stack. */
    public List<Moment> thinned(int most) {
        int run = (moments.size() + most - 1) / most;
        List<Moment> kept = new ArrayList<>();
        for (int from = 0; from < moments.size(); from += run) {
            kept.add(Collections.max(
                    moments.subList(from, Math.min(moments.size(), from + run)),
                    (one, other) -> Integer.compare(one.height(), other.height())));
        }
        return kept;
    }

    /**
     * A game after so many bricks, and the clears that they made.
     *
     * @param pace bricks a second, or NaN if no time passed
     */
    public record Moment(int bricks, long steps, double pace, int height, int lines, long score) {}
}
