package wellplayed.tetris.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.Precision;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Bot.Plan;
import wellplayed.tetris.bot.Future;
import wellplayed.tetris.bot.PlayOn;
import wellplayed.tetris.bot.Reach;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.coach.Verdict.Risk;
import wellplayed.tetris.search.Placement;

/** Compares lines of play in one situation, by playing on from them through the same futures. Not thread-safe. */
final class Trial {
    /** A mistake costs at least this many {@linkplain Measure rows}. */
    static final double MISTAKE_ROWS = 2.5;

    /** The positions that the search for the coach's choice evaluates, and that the search after a placement does. */
    static final int CHOICE_NODES = 12_000;

    private static final int LINE_NODES = 6_000;

    /** How many bricks a play-on places beyond those in view. */
    private static final int HORIZON = 8;

    private static final int PLAY_NODES = 1200;
    private static final double CLOSE = 1.3;
    private static final int FIRST_FUTURES = 4;
    private static final int MORE_FUTURES = 2;
    private static final int FUTURES_FOR_AN_ERROR = 10;
    private static final int MOST_FUTURES = 32;

    /** A few futures may agree by chance, so the spread of their differences is taken to be at least this many rows. */
    private static final double LEAST_SPREAD = 2.5;

    /** An error that adds at least this much to the chance of topping out has its cost stated as that chance. */
    private static final double DEADLY_RISK = 0.25;

    /** The cap on a loss, which applies even to a placement that ends the game. */
    private static final double MAX_LOSS = 10;

    private final Turn turn;
    private final Situation situation;
    private final Measure measure;
    private final PlayOn playOn;
    private final List<Future> futures = new ArrayList<>();

    Trial(Bot bot, Turn turn) {
        this.turn = turn;
        situation = turn.situation();
        measure = Measure.of(situation.objective());
        playOn = new PlayOn(bot, situation, Reach.of(situation.rules(), turn.pace()));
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

    /** Returns the line in which these placements are made, and the bot then takes over. */
    Line follow(List<Placement> placements) {
        return new Line(placements, number -> playOn.play(placements, future(number), PLAY_NODES));
    }

    private Future future(int number) {
        while (futures.size() <= number) {
            long seed = (long) situation.counters().locked() << Integer.SIZE | futures.size();
            futures.add(Future.of(situation, HORIZON, seed));
        }
        return futures.get(number);
    }

    /** Returns how many rows the better line is ahead. It plays more futures while it is unclear if that is a mistake. */
    Comparison compare(Line better, Line played) {
        Comparison cost = compare(better, played, FIRST_FUTURES);
        while (cost.futures() < MOST_FUTURES && isOpen(cost)) {
            cost = compare(better, played, cost.futures() + MORE_FUTURES);
        }
        return cost;
    }

    private static boolean isOpen(Comparison cost) {
        double error = Math.max(cost.error(), LEAST_SPREAD / Math.sqrt(cost.futures()));
        boolean isClose = Math.abs(cost.mean() - MISTAKE_ROWS) < CLOSE * error;
        boolean needsProof = mayBeError(cost) && cost.futures() < FUTURES_FOR_AN_ERROR;
        return isClose || needsProof || (cost.mean() >= MISTAKE_ROWS && !cost.isProven());
    }

    static boolean mayBeError(Comparison cost) {
        return Grade.of(cost.mean() / MISTAKE_ROWS).isError();
    }

    /** Tells whether a plan does better than another line in the first few futures, and so deserves a full trial. */
    boolean isPromising(Line plan, Line other) {
        return compare(plan, other, FIRST_FUTURES).mean() > 0;
    }

    private Comparison compare(Line better, Line played, int count) {
        return Comparison.of(count, i -> measure.valueOf(better.ending(i)) - measure.valueOf(played.ending(i)));
    }

    /** Returns the verdict on a placement that needs no comparison, since it is the first of the best line. */
    Verdict acquit(Plan line, Optional<String> opener) {
        Cost none = measure.costOf(0, 0, turn);
        return new Verdict(turn, playablePart(line), 0, worthOf(line), none, Risk.NONE, Optional.empty(), opener);
    }

    /** Grades the played line by its cost. A cost that is within its own error is no error of the player's. */
    Verdict verdict(Plan choice, Line better, Line played, Comparison rows) {
        double limit = rows.isProven() ? MAX_LOSS : Grade.GOOD.greatestLoss();
        double loss = Precision.round(Math.max(0, Math.min(limit, rows.mean() / MISTAKE_ROWS)), Verdict.DECIMALS);
        Comparison added = Comparison.of(rows.futures(), i -> lost(played, i) - lost(better, i));
        boolean isDeadly = added.isProven() && added.mean() >= DEADLY_RISK;
        Cost cost = isDeadly
                ? new Cost(added.mean(), added.error(), Cost.Unit.TOP_OUT_CHANCE)
                : measure.costOf(Math.max(0, rows.mean()), rows.error(), turn);
        Risk risk = new Risk(danger(better, rows.futures()), danger(played, rows.futures()));
        List<Placement> line = playablePart(choice);
        Plan afterPlayed = choose(List.of(turn.placement()));
        Optional<Reason> reason = Grade.of(loss).isError()
                ? Optional.of(Reasons.of(new Contrast(turn, afterPlayed.line(), line), isDeadly))
                : Optional.empty();
        return new Verdict(turn, line, loss, worthOf(afterPlayed), cost, risk, reason, Optional.empty());
    }

    private List<Placement> playablePart(Plan line) {
        return Playable.partOf(line.line(), situation, turn.pace());
    }

    private double worthOf(Plan line) {
        return Precision.round(measure.rows(line.value()) / MISTAKE_ROWS, Verdict.DECIMALS);
    }

    /** Returns the share of futures in which a line is lost. */
    private double danger(Line line, int count) {
        return IntStream.range(0, count).map(i -> lost(line, i)).average().orElse(0);
    }

    private int lost(Line line, int future) {
        return measure.isLost(line.ending(future)) ? 1 : 0;
    }
}
