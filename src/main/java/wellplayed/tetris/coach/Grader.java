package wellplayed.tetris.coach;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.numbers.core.Precision;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Plan;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.PackedPlacement;
import wellplayed.tetris.search.Placement;

/** Compares placements with the bot's choice, by searches of a fixed size. It sees only a situation. For one thread. */
public final class Grader {
    /** The positions that one search judges. */
    public static final int NODES = 12_000;

    /** No error costs more than this, not even the one that ends the game. */
    private static final double MAX_LOSS = 10;

    /** How much of each aim's evaluation is a loss of 1. */
    private static final Map<Objective, Integer> LOSS_UNITS = Map.ofEntries(
            Map.entry(Objective.CLASSIC, 16_000),
            Map.entry(Objective.VERSUS, 2200),
            Map.entry(Objective.SCORE, 2400),
            Map.entry(Objective.SPRINT, 1200),
            Map.entry(Objective.DIG, 2800));

    private static final int DECIMALS = 3;

    private final Map<Objective, Bot> bots = new EnumMap<>(Objective.class);
    private @Nullable Situation lastSituation;
    private @Nullable Plan lastChoice;

    /** Returns the bot's line. */
    public Plan choice(Situation situation) {
        if (lastChoice == null || situation != lastSituation) {
            Bot bot = botFor(situation);
            lastChoice = bot.plan(situation, advisable(situation, bot.placements(situation)), NODES);
            lastSituation = situation;
        }
        return lastChoice;
    }

    /** Returns the best placement for a brick that is on its way: of those that it can still reach, or by hold. */
    public Placement hint(Situation situation, Placement falling) {
        Bot bot = botFor(situation);
        List<Placement> open = Stream.concat(
                        KeyFinder.reachable(situation.rules(), situation.well(), falling).stream(),
                        bot.placements(situation).stream().filter(place -> place.shape() != falling.shape()))
                .toList();
        return bot.plan(situation, advisable(situation, open), NODES).first();
    }

    /** Without a lock delay, a person has time for one move under an overhang, and the coach asks for no more. */
    private static List<Placement> advisable(Situation situation, List<Placement> placements) {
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

    /** Gives the placement and the bot's choice a search each, of the same depth and width. */
    public Verdict judge(Situation situation, Placement placement) {
        Bot bot = botFor(situation);
        // A practice game goes on above a stack that would end any other game, and the bot finds no placement there.
        boolean blocked = bot.placements(situation).isEmpty();
        Plan better = blocked ? bot.plan(situation, List.of(placement), 0) : choice(situation);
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
