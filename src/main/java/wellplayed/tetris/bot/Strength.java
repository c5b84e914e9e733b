package wellplayed.tetris.bot;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import wellplayed.tetris.search.Placement;

/** The rivals of versus, which differ in pace and in judgement. Their names are stored. */
public enum Strength {
    /** Sees no preview, hardly attacks, and slips often enough to top out by itself. */
    BEGINNER(40, 1, 1, 25, Objective.SPRINT),
    CASUAL(24, 2, 200, 4, Objective.SPRINT),
    SKILLED(15, 3, 500, 1, Objective.VERSUS),
    EXPERT(9, 6, 3000, 0, Objective.VERSUS),
    MASTER(4, 6, 100_000, 0, Objective.VERSUS);

    private static final int ALWAYS_SLIPS = 100;

    private final int stepsPerKey;
    private final int bricksSeen;
    private final int nodes;
    private final int slipPercent;
    private final Objective objective;

    Strength(int stepsPerKey, int bricksSeen, int nodes, int slipPercent, Objective objective) {
        this.stepsPerKey = stepsPerKey;
        this.bricksSeen = bricksSeen;
        this.nodes = nodes;
        this.slipPercent = slipPercent;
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

    /** Returns its judgement, for one thread. The seed says where it slips. */
    public Strategy strategy(long seed) {
        Bot bot = new Bot(objective.weights(), 1);
        Random slips = new Random(seed);
        return situation -> {
            Situation seen = situation.seeing(bricksSeen);
            List<Placement> placements = bot.placements(seen);
            return slips.nextInt(ALWAYS_SLIPS) < slipPercent
                    ? placements.get(slips.nextInt(placements.size()))
                    : bot.plan(seen, placements, nodes).first();
        };
    }
}
