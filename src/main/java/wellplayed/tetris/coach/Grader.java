package wellplayed.tetris.coach;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.Pace;
import wellplayed.tetris.search.Placement;

/**
 * Grades a placement by finding out what it costs. An instance is not thread-safe.
 *
 * <ol>
 *   <li><b>Choose.</b> The bot searches the {@link Situation}, which is what the player could see. Its best placement
 *       among those that are {@link Playable} is the coach's choice. If the player made that one, a move of a known
 *       opener, or one that reaches the same position in another order, there is nothing to prove.
 *   <li><b>Play on.</b> A search misjudges too many positions to convict anyone. So in a {@link Trial}, the bot plays on
 *       from both placements through the same made-up futures, and the mode's {@link Measure} values what comes of them.
 *       The mean difference is the cost.
 *   <li><b>Credit the plan.</b> The bot may not see what the player was after. If there is a cost, the trial also plays
 *       on from the player's real next placements, from a perfect clear in view and from the longest combo. One that is
 *       proven better than the bot's own play takes its place.
 *   <li><b>Grade.</b> The cost gives the {@link Grade}, and {@link Reasons} names the cause of an error.
 * </ol>
 *
 * <p>A {@link Hearing} takes one turn through these steps. Searches are limited by positions and futures are seeded, so
 * the same turn always gets the same verdict.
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
        return new Hearing(botFor(turn.situation()), turn).verdict();
    }

    private Bot botFor(Situation situation) {
        return bots.computeIfAbsent(situation.objective(), objective -> new Bot(objective.weights(), 1));
    }
}
