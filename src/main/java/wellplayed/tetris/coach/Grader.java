package wellplayed.tetris.coach;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.numbers.core.Precision;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Bot.Plan;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.PackedPlacement;
import wellplayed.tetris.search.Placement;

/**
 * Grades a placement by comparing it with the bot's choice. An instance is not thread-safe.
 *
 * <p><b>The search.</b> The coach uses only the {@link Situation}: what the player could see when the brick spawned.
 * The bot's beam search places the falling brick and the previews, using hold if there is one, and values each line (a
 * sequence of placements) with the weights of the mode's {@link Objective}. The coach's choice is the first placement
 * of the best line, among those that a person has time to play. A search is limited by the positions that it evaluates
 * and not by time, so the same game always gets the same grades.
 *
 * <p><b>The loss.</b> If the player made that choice, the loss is 0. Otherwise the first search is not a fair test,
 * because its beam may have dropped the player's placement early. So two more searches of the same depth and width run,
 * one starting with each placement. The loss is the value of the coach's line minus that of the player's line, divided
 * by a unit that depends on the objective, and clamped to between 0 and 10.
 *
 * <p><b>Grades and accuracy.</b> A loss below 0.05 is graded best, below 0.5 good, below 1 an inaccuracy, below 2.5 a
 * mistake, and otherwise a blunder (see {@link Grade}). A game's {@linkplain Review#accuracy accuracy} is the mean of
 * 100 * exp(-loss * loss) over its bricks. {@link Reasons} explains an error, but has no effect on its grade.
 */
public final class Grader {
    /** The approximate number of positions that one search evaluates. */
    public static final int NODES = 12_000;

    /** The cap on a loss, which applies even to a placement that ends the game. */
    private static final double MAX_LOSS = 10;

    /** For each objective, the difference in the bot's evaluation that counts as a loss of 1. */
    private static final Map<Objective, Integer> LOSS_UNITS = Map.ofEntries(
            Map.entry(Objective.CLASSIC, 16_000),
            Map.entry(Objective.VERSUS, 2200),
            Map.entry(Objective.LEAGUE, 2200),
            Map.entry(Objective.SCORE, 2400),
            Map.entry(Objective.SPRINT, 1200),
            Map.entry(Objective.DIG, 2800));

    private static final int DECIMALS = 3;

    private final Map<Objective, Bot> bots = new EnumMap<>(Objective.class);
    private @Nullable Situation lastSituation;
    private @Nullable Plan lastChoice;

    /** Returns the bot's best line. The result for the most recent situation is cached. */
    public Plan choice(Situation situation) {
        if (lastChoice == null || situation != lastSituation) {
            Bot bot = botFor(situation);
            lastChoice = bot.plan(situation, playable(situation, bot.placements(situation)), NODES);
            lastSituation = situation;
        }
        return lastChoice;
    }

    /** Returns the best placement that the falling brick can still reach from where it is, or that hold allows. */
    public Placement hint(Situation situation, Placement falling) {
        Bot bot = botFor(situation);
        List<Placement> candidates = Stream.concat(
                        KeyFinder.reachable(situation.rules(), situation.well(), falling).stream(),
                        bot.placements(situation).stream().filter(place -> place.shape() != falling.shape()))
                .toList();
        return bot.plan(situation, playable(situation, candidates), NODES).first();
    }

    /** Without a lock delay, a person has time for only one move under an overhang, so longer tucks are left out. */
    private static List<Placement> playable(Situation situation, List<Placement> placements) {
        if (situation.rules().has(Property.LOCK_DELAY)) {
            return placements;
        }
        Well well = situation.well();
        Bitboard board = Bitboard.of(well);
        List<Placement> plain = placements.stream()
                .filter(place -> !PackedPlacement.isCovered(PackedPlacement.of(place), board)
                        || keysAfterSoftDrop(situation, well, place) <= 2)
                .toList();
        return plain.isEmpty() ? placements : plain;
    }

    private static long keysAfterSoftDrop(Situation situation, Well well, Placement placement) {
        return KeyFinder.plainKeysTo(situation.rules(), well, placement).orElse(List.of()).stream()
                .dropWhile(key -> key.move() != TetrisGame.SOFT_DROP)
                .skip(1)
                .count();
    }

    /** Measures a placement's loss, as the class comment describes. */
    public Verdict judge(Situation situation, Placement placement) {
        Bot bot = botFor(situation);
        // In an imported game, garbage may have risen over the spawn while the brick was already on its way.
        boolean hadChoice = !bot.placements(situation).isEmpty();
        Plan better = hadChoice ? choice(situation) : bot.plan(situation, List.of(placement), NODES);
        Plan played = better;
        if (!placement.isSameAs(better.first())) {
            better = bot.plan(situation, List.of(better.first()), NODES);
            played = bot.plan(situation, List.of(placement), NODES);
        }
        double unit = requireNonNull(LOSS_UNITS.get(situation.objective()));
        double loss = Math.max(0, Math.min(MAX_LOSS, (better.value() - played.value()) / unit));
        double worth = Precision.round(played.value() / unit, DECIMALS);
        return new Verdict(situation, played.line(), better.line(), Precision.round(loss, DECIMALS), worth);
    }

    private Bot botFor(Situation situation) {
        return bots.computeIfAbsent(situation.objective(), objective -> new Bot(objective.weights(), 1));
    }
}
