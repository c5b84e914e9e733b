package wellplayed.tetris.bot;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import wellplayed.tetris.search.Placement;

/** The levels of the versus bot, which differ in speed and skill. Their names are stored, so they must not change. */
public enum Strength {
    /** Uses no preview, hardly attacks, and makes enough mistakes to top out by itself. */
    BEGINNER(40, 1, 1, 25, Objective.SPRINT),
    CASUAL(24, 2, 200, 4, Objective.SPRINT),
    SKILLED(15, 3, 500, 1, Objective.VERSUS),
    EXPERT(9, 6, 3000, 0, Objective.VERSUS),
    MASTER(4, 6, 100_000, 0, Objective.VERSUS);

    private static final int CERTAIN_PERCENT = 100;

    private final int stepsPerKey;
    private final int bricksSeen;
    private final int nodes;
    private final int mistakePercent;
    private final Objective objective;

    Strength(int stepsPerKey, int bricksSeen, int nodes, int mistakePercent, Objective objective) {
        this.stepsPerKey = stepsPerKey;
        this.bricksSeen = bricksSeen;
        this.nodes = nodes;
        this.mistakePercent = mistakePercent;
        this.objective = objective;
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
        Bot bot = new Bot(objective.weights(), 1);
        Random random = new Random(seed);
        return situation -> {
            Situation seen = situation.limitedTo(bricksSeen);
            List<Placement> placements = bot.placements(seen);
            return random.nextInt(CERTAIN_PERCENT) < mistakePercent
                    ? placements.get(random.nextInt(placements.size()))
                    : bot.plan(seen, placements, nodes).first();
        };
    }
}
