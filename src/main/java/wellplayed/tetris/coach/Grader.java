package wellplayed.tetris.coach;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.opener.Opener;
import wellplayed.tetris.opener.OpenerBook;
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.Pace;
import wellplayed.tetris.search.Placement;

/**
 * Grades a placement by finding out what it costs. An instance is not thread-safe.
 *
 * <ol>
 *   <li><b>Choose.</b> The bot searches the {@link Situation}, which is what the player could see. Its best placement
 *       among those that are {@link Playable} is the coach's choice. If the player made it, that is all.
 *   <li><b>Play on.</b> A search misjudges too many positions to convict anyone. So in a {@link Trial}, the bot plays on
 *       from both placements through the same made-up futures, and the mode's {@link Measure} values the endings. The
 *       mean difference is the cost.
 *   <li><b>Credit the plan.</b> The bot may not see what the player was after. If there is a cost, the trial also plays
 *       on from the player's real next placements, from a perfect clear in view and from the longest combo. The best of
 *       them counts. A placement of a known opener is never an error.
 *   <li><b>Grade.</b> See {@link Verdict} and {@link Grade}.
 * </ol>
 *
 * <p>Searches are limited by positions and futures are seeded, so the same turn always gets the same verdict.
 */
public final class Grader {
    private final Map<Objective, Bot> bots = new EnumMap<>(Objective.class);

    /** Returns the best placement that the falling brick can still reach from where it is, or that hold allows. */
    public Placement hint(Situation situation, Placement falling) {
        Bot bot = botFor(situation);
        List<Placement> candidates = Stream.concat(
                        KeyFinder.reachable(situation.rules(), situation.well(), falling).stream(),
                        bot.placements(situation).stream().filter(place -> place.shape() != falling.shape()))
                .toList();
        List<Placement> playable = new Playable(situation, Pace.UNTIMED).among(candidates);
        return bot.plan(situation, playable, Trial.CHOICE_NODES).first();
    }

    public Verdict judge(Turn turn) {
        Situation situation = turn.situation();
        Bot bot = botFor(situation);
        Trial trial = new Trial(bot, turn);
        Optional<String> opener = Measure.of(situation.objective()).rewardsSpins()
                ? OpenerBook.continuedBy(situation, turn.placement()).map(Opener::name)
                : Optional.empty();
        if (opener.isPresent()) {
            return trial.acquit(trial.choose(List.of(turn.placement())), opener);
        }
        Bot.Plan choice = trial.choose(candidates(turn, bot));
        if (turn.placement().isSameAs(choice.first())) {
            return trial.acquit(choice, opener);
        }
        Line better = trial.follow(List.of(choice.first()));
        Line played = trial.follow(List.of(turn.placement()));
        Comparison cost = trial.compare(better, played);
        for (Line plan : Trial.mayBeError(cost) ? plans(turn, trial) : List.<Line>of()) {
            Comparison withPlan = trial.isPromising(plan, played) ? trial.compare(better, plan) : cost;
            if (withPlan.mean() < cost.mean()) {
                cost = withPlan;
                played = plan;
            }
        }
        return trial.verdict(choice, better, played, cost);
    }

    /** Returns the placements that the coach may ask for. The player's own is one, since it was played. */
    private static List<Placement> candidates(Turn turn, Bot bot) {
        Playable playable = new Playable(turn.situation(), turn.pace());
        Stream<Placement> others = bot.placements(turn.situation()).stream().filter(playable::allows);
        return Stream.concat(Stream.of(turn.placement()), others).toList();
    }

    /** Returns the lines that the player may have had in mind. */
    private static List<Line> plans(Turn turn, Trial trial) {
        List<Line> plans = new ArrayList<>();
        Outcome outcome = Outcome.of(turn.situation(), turn.placement());
        List<Placement> perfectClear = PerfectClears.find(outcome.after());
        if (!perfectClear.isEmpty()) {
            plans.add(trial.follow(Stream.concat(Stream.of(turn.placement()), perfectClear.stream())
                    .toList()));
        }
        if (turn.line().size() > 1) {
            plans.add(trial.follow(turn.line()));
        }
        if (outcome.lines() > 0) {
            List<Placement> combo = trial.combo(turn.placement());
            if (combo.size() > 2) {
                plans.add(trial.follow(combo));
            }
        }
        return plans;
    }

    private Bot botFor(Situation situation) {
        return bots.computeIfAbsent(situation.objective(), objective -> new Bot(objective.weights(), 1));
    }
}
