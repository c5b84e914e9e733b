package wellplayed.tetris.bot;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import wellplayed.tetris.search.Placement;

/** The levels of the versus bot, which differ in speed and skill. Their names are stored, so they must not change. */
public enum Strength {
    /** Uses no preview, hardly attacks, and makes enough mistakes to top out by itself. */
    BEGINNER(40, 1, 1, 25, false),
    CASUAL(24, 2, 200, 4, false),
    SKILLED(15, 3, 500, 1, true),
    EXPERT(9, 6, 3000, 0, true),
    MASTER(4, 6, 100_000, 0, true);

    private static final int CERTAIN_PERCENT = 100;

    private final int stepsPerKey;
    private final int bricksSeen;
    private final int nodes;
    private final int mistakePercent;

    /** Whether it plays for attack. Otherwise it only clears lines, as in a sprint. */
    private final boolean attacks;

    Strength(int stepsPerKey, int bricksSeen, int nodes, int mistakePercent, boolean attacks) {
        this.stepsPerKey = stepsPerKey;
        this.bricksSeen = bricksSeen;
        this.nodes = nodes;
        this.mistakePercent = mistakePercent;
        this.attacks = attacks;
    }

    public static Optional<Strength> ofId(String id) {
        return Arrays.stream(values())
                .filter(strength -> strength.id().equals(id))
                .findFirst();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public int stepsPerKey() {
        return stepsPerKey;
    }

    /** Returns this level's strategy, which is not thread-safe. The seed decides when it plays a random placement. */
    public Strategy strategy(long seed) {
        Map<Objective, Bot> bots = new EnumMap<>(Objective.class);
        Random random = new Random(seed);
        return situation -> {
            Objective played = attacks ? Objective.versusUnder(situation.rules()) : Objective.SPRINT;
            Bot bot = bots.computeIfAbsent(played, objective -> new Bot(objective.weights(), 1));
            Situation seen = situation.limitedTo(bricksSeen);
            List<Placement> placements = bot.placements(seen);
            return random.nextInt(CERTAIN_PERCENT) < mistakePercent
                    ? placements.get(random.nextInt(placements.size()))
                    : bot.plan(seen, placements, nodes).first();
        };
    }
}
