package wellplayed.tetris.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.core.Precision;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Bot.Plan;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.coach.Verdict.Risk;
import wellplayed.tetris.opener.Opener;
import wellplayed.tetris.opener.OpenerBook;
import wellplayed.tetris.search.Placement;

/** The judging of one turn, in the steps that {@link Grader} describes. */
final class Hearing {
    /** The cap on a loss, which applies even to a placement that ends the game. */
    private static final double MAX_LOSS = 10;

    private final Bot bot;
    private final Turn turn;
    private final Situation situation;
    private final Measure measure;
    private final Trial trial;

    Hearing(Bot bot, Turn turn) {
        this.bot = bot;
        this.turn = turn;
        situation = turn.situation();
        measure = Measure.of(situation.objective());
        trial = new Trial(bot, turn);
    }

    Verdict verdict() {
        Optional<String> opener = measure.rewardsSpins()
                ? OpenerBook.continuedBy(situation, turn.placement()).map(Opener::name)
                : Optional.empty();
        Plan choice = trial.choose(opener.isPresent() ? List.of(turn.placement()) : candidates());
        if (turn.placement().isSameAs(choice.first())) {
            return approve(choice, opener);
        }
        Plan own = trial.choose(List.of(turn.placement()));
        if (isTransposition(own, choice)) {
            return approve(own, opener);
        }
        Line better = trial.follow(List.of(choice.first()), choice);
        Line byBot = trial.follow(List.of(turn.placement()), own);
        Comparison rows = trial.compare(better, byBot);
        Optional<Line> plan = trial.mayBeError(rows) ? bestPlan(byBot, own, rows.futures()) : Optional.empty();
        if (plan.isEmpty()) {
            return grade(choice, own, better, byBot);
        }
        // The player now has the benefit of a whole planned line, so the coach has the same.
        Line planned = trial.follow(playablePart(choice), choice);
        return grade(choice, own, Trial.beats(planned, better, rows.futures()) ? planned : better, plan.get());
    }

    private Verdict approve(Plan line, Optional<String> opener) {
        Cost none = measure.costOf(0, 0, turn);
        Risk risk = measure.isLost(line) ? Risk.CERTAIN : Risk.NONE;
        return new Verdict(turn, playablePart(line), 0, worthOf(line), none, risk, Optional.empty(), opener, false);
    }

    /**
     * Tells whether the player's line reaches a position of the coach's line in another order, having earned no less. With
     * garbage waiting, the order decides when it rises, and in a sprint it decides the keys.
     */
    private boolean isTransposition(Plan own, Plan choice) {
        if (situation.counters().waiting() > 0 || measure == Measure.SPRINT_BRICKS) {
            return false;
        }
        List<Outcome> played = Outcome.ofLine(situation, playablePart(own));
        List<Outcome> better = Outcome.ofLine(situation, choice.line());
        double lead = 0;
        for (int i = 0; i < Math.min(played.size(), better.size()); i++) {
            lead += measure.earnedBy(better.get(i)) - measure.earnedBy(played.get(i));
            if (lead <= 0 && played.get(i).leadsWhere(better.get(i), measure.rewardsSpins())) {
                return true;
            }
        }
        return false;
    }

    /** Returns the placements that the coach may ask for. The player's own is one, since it was played. */
    private List<Placement> candidates() {
        Playable playable = new Playable(situation, turn.pace());
        Stream<Placement> others = bot.placements(situation).stream().filter(playable::allows);
        return Stream.concat(Stream.of(turn.placement()), others).toList();
    }

    /** Returns the best line that the player may have had in mind, if any beats the bot's way of going on. */
    private Optional<Line> bestPlan(Line byBot, Plan own, int futures) {
        Optional<Line> best = Optional.empty();
        for (List<Placement> placements : plans()) {
            Line plan = trial.follow(placements, own);
            if (Trial.beats(plan, best.orElse(byBot), futures)) {
                best = Optional.of(plan);
            }
        }
        return best;
    }

    /** Returns what the player really did next, any perfect clear in view, and any combo. */
    private List<List<Placement>> plans() {
        List<List<Placement>> plans = new ArrayList<>();
        if (turn.line().size() > 1) {
            plans.add(turn.line());
        }
        Outcome outcome = Outcome.of(situation, turn.placement());
        List<Placement> perfectClear = PerfectClears.find(outcome.after());
        if (!perfectClear.isEmpty()) {
            plans.add(Stream.concat(Stream.of(turn.placement()), perfectClear.stream())
                    .toList());
        }
        List<Placement> combo = outcome.lines() > 0 ? trial.combo(turn.placement()) : List.of();
        if (combo.size() >= Contrast.COMBO) {
            plans.add(combo);
        }
        return plans;
    }

    /** Grades the played line by its cost. */
    private Verdict grade(Plan choice, Plan own, Line better, Line played) {
        List<Placement> advised = playablePart(choice);
        Contrast contrast = new Contrast(turn, own.line(), advised);
        Comparison playedOn = trial.compare(better, played);
        int futures = playedOn.futures();
        double capped = contrast.cappedTetris();
        boolean isPlain = capped >= measure.mistakeRows() && !(playedOn.isProven() && playedOn.mean() > capped);
        Comparison rows = isPlain ? new Comparison(capped, 0, futures) : playedOn;
        double loss = lossOf(rows);

        Comparison added =
                Comparison.of(futures, i -> played.in(i).losses() - better.in(i).losses());
        boolean isDeadly = added.mean() >= Risk.DEADLY && added.mean() > added.error();
        Cost cost = isDeadly
                ? new Cost(added.mean(), added.error(), Cost.Unit.TOP_OUT_CHANCE)
                : measure.costOf(Math.max(0, rows.mean()), rows.error(), turn);
        Risk risk = new Risk(danger(better, futures), danger(played, futures));
        Optional<Reason> reason =
                Grade.of(loss).isError() ? Optional.of(Reasons.of(contrast, isDeadly)) : Optional.empty();
        Verdict verdict = new Verdict(turn, advised, loss, worthOf(own), cost, risk, reason, Optional.empty(), false);
        return leadsToPerfectClear() ? verdict.atMost(Grade.GOOD) : verdict;
    }

    /** A cost that is within its own error is no error of the player's. */
    private double lossOf(Comparison rows) {
        double limit = rows.isProven() ? MAX_LOSS : Grade.GOOD.greatestLoss();
        return Precision.round(Math.max(0, Math.min(limit, rows.mean() / measure.mistakeRows())), Verdict.DECIMALS);
    }

    private boolean leadsToPerfectClear() {
        return Outcome.ofLine(situation, turn.line()).stream()
                .anyMatch(outcome -> outcome.clear().perfect());
    }

    private List<Placement> playablePart(Plan line) {
        return Playable.partOf(line.line(), situation, turn.pace());
    }

    private double worthOf(Plan line) {
        return Precision.round(measure.rows(line.value()) / measure.mistakeRows(), Verdict.DECIMALS);
    }

    /** Returns the share of futures in which a line is lost. */
    private static double danger(Line line, int futures) {
        return IntStream.range(0, futures)
                .map(i -> line.in(i).losses())
                .average()
                .orElse(0);
    }
}
