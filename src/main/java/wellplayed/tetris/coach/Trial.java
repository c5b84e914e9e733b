package wellplayed.tetris.coach;

import java.util.ArrayList;
import java.util.List;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Bot.Plan;
import wellplayed.tetris.bot.Future;
import wellplayed.tetris.bot.PlayOn;
import wellplayed.tetris.bot.Reach;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Standing;
import wellplayed.tetris.search.Placement;

/** Compares lines of play in one situation, by playing on from them through the same futures. Not thread-safe. */
final class Trial {
    /** The positions that the search for the coach's choice evaluates. */
    static final int CHOICE_NODES = 12_000;

    /** The positions for a search after one given placement, which has fewer lines to tell apart. */
    private static final int LINE_NODES = 6_000;

    /** The positions for each search of a play-on. Playing on for longer proves more than searching deeper does. */
    private static final int PLAY_NODES = 1_200;

    /** How many bricks a play-on places. */
    private static final int HORIZON = 16;

    /** A value swings from brick to brick, as a slot is built and used. So the last few standings are averaged. */
    private static final int STANDINGS = 6;

    /** A rival attacks in one of this many futures. With more, the luck of the garbage would drown the placement. */
    private static final int FUTURES_PER_ATTACK = 4;

    private static final int FIRST_FUTURES = 4;
    private static final int MORE_FUTURES = 2;
    private static final int FUTURES_FOR_AN_ERROR = 6;
    private static final int FUTURES_FOR_A_CLOSE_CALL = 12;
    private static final int MOST_FUTURES = 32;

    /** A few futures may agree by chance, so the spread of their differences is taken to be at least this many rows. */
    private static final double LEAST_SPREAD = 2.5;

    /** A placement is let off only once its cost is this many standard errors below a grave one. */
    private static final double DOUBT = 2.5;

    /** A grave cost is this many times the smallest mistake. */
    private static final double GRAVE = 1.55;

    private final Situation situation;
    private final Measure measure;
    private final PlayOn playOn;
    private final List<Future> futures = new ArrayList<>();

    Trial(Bot bot, Turn turn) {
        situation = turn.situation();
        measure = Measure.of(situation.objective());
        playOn = new PlayOn(bot, situation, Reach.of(situation.rules(), turn.pace()), turn.rowsDue());
    }

    /** Returns the best line through the bricks in view that begins with one of these placements. */
    Plan choose(List<Placement> candidates) {
        return playOn.choose(candidates, candidates.size() > 1 ? CHOICE_NODES : LINE_NODES);
    }

    /** Returns the longest combo that begins with a placement, up to its last clear. */
    List<Placement> combo(Placement first) {
        return Outcome.ofLine(situation, playOn.combo(first, LINE_NODES).line()).stream()
                .takeWhile(outcome -> outcome.lines() > 0)
                .map(Outcome::placement)
                .toList();
    }

    /**
     * Returns the line in which these placements are made, and the bot then takes over.
     *
     * @param search the best line that begins with the first of them. Its value counts as one more standing
     */
    Line follow(List<Placement> placements, Plan search) {
        return new Line(number -> {
            List<Standing> standings = playOn.play(placements, future(number), PLAY_NODES);
            double later = standings.stream()
                    .skip(Math.max(0, standings.size() - STANDINGS))
                    .mapToDouble(measure::valueOf)
                    .average()
                    .orElseThrow();
            double rows = (measure.valueOf(search) + STANDINGS * later) / (1 + STANDINGS);
            return new Line.Result(rows, measure.isLost(standings.get(standings.size() - 1)));
        });
    }

    private Future future(int number) {
        while (futures.size() <= number) {
            long seed = (long) situation.counters().locked() << Integer.SIZE | futures.size();
            boolean isUnderFire = (futures.size() + 1) % FUTURES_PER_ATTACK == 0;
            futures.add(Future.of(situation, HORIZON, seed, isUnderFire));
        }
        return futures.get(number);
    }

    /** Returns how many rows the better line is ahead. It plays more futures while it is unclear if that is a mistake. */
    Comparison compare(Line better, Line played) {
        Comparison cost = lead(better, played, FIRST_FUTURES);
        while (cost.futures() < MOST_FUTURES && isOpen(cost)) {
            cost = lead(better, played, cost.futures() + MORE_FUTURES);
        }
        return cost;
    }

    private boolean isOpen(Comparison cost) {
        double error = Math.max(cost.error(), LEAST_SPREAD / Math.sqrt(cost.futures()));
        double least = measure.mistakeRows();
        boolean isClose = Math.abs(cost.mean() - least) < error && cost.futures() < FUTURES_FOR_A_CLOSE_CALL;
        boolean needsProof = mayBeError(cost) && cost.futures() < FUTURES_FOR_AN_ERROR;
        boolean isMistake = cost.mean() >= least && cost.isProven();
        boolean mayBeGrave = cost.mean() + DOUBT * error > GRAVE * least;
        return isClose || needsProof || (!isMistake && (mayBeGrave || cost.mean() >= least));
    }

    /** Tells whether a cost would be an inaccuracy or worse, once it is proven. */
    boolean mayBeError(Comparison cost) {
        return Grade.of(cost.mean() / measure.mistakeRows()).isError();
    }

    /** Tells whether a plan is proven better than another line. One that is behind after a few futures is dropped. */
    static boolean beats(Line plan, Line other, int futures) {
        return lead(plan, other, FIRST_FUTURES).mean() > 0
                && lead(plan, other, futures).isProven();
    }

    private static Comparison lead(Line one, Line other, int futures) {
        return Comparison.of(futures, i -> one.in(i).rows() - other.in(i).rows());
    }
}
