package wellplayed.tetris.coach;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.bot.Aim;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Plan;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.Placement;

/** Compares placements with the bot's choice, by searches of a fixed size. It sees only a situation. For one thread. */
public final class Judge {
    /** The positions that one search judges. */
    public static final int NODES = 12_000;

    /** No error costs more than this, not even the one that ends the game. */
    private static final double WORST_LOSS = 10;

    /** How much of each aim's evaluation is a loss of 1. */
    private static final Map<Aim, Integer> UNITS =
            Map.of(Aim.CLASSIC, 22_000, Aim.VERSUS, 2600, Aim.SCORE, 3000, Aim.SPRINT, 1500, Aim.DIG, 3500);

    private static final double THOUSANDTHS = 1000;

    private final Map<Aim, Bot> bots = new EnumMap<>(Aim.class);
    private @Nullable Situation lastSituation;
    private @Nullable Plan lastChoice;

    /** Returns the bot's line. */
    public Plan choice(Situation situation) {
        if (lastChoice == null || situation != lastSituation) {
            lastChoice = botFor(situation).plan(situation, NODES);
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
        return bot.plan(situation, open, NODES).first();
    }

    /** Gives the placement and the bot's choice a search each, of the same depth and width. */
    public Verdict judge(Situation situation, Placement placement) {
        Plan better = choice(situation);
        Plan played = better;
        if (!placement.isSameAs(better.first())) {
            better = botFor(situation).plan(situation, List.of(better.first()), NODES);
            played = botFor(situation).plan(situation, List.of(placement), NODES);
        }
        double unit = requireNonNull(UNITS.get(situation.aim()));
        double loss = Math.max(0, Math.min(WORST_LOSS, (better.value() - played.value()) / unit));
        return new Verdict(situation, played.line(), better.line(), rounded(loss), rounded(played.value() / unit));
    }

    private static double rounded(double value) {
        return Math.round(value * THOUSANDTHS) / THOUSANDTHS;
    }

    private Bot botFor(Situation situation) {
        return bots.computeIfAbsent(situation.aim(), aim -> new Bot(aim.weights(), 1));
    }
}
