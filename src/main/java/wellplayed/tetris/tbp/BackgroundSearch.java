package wellplayed.tetris.tbp;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import wellplayed.task.Threads;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Bot.Plan;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.Placement;

/** Runs the built-in bot on a background thread, with ever larger node budgets, until the situation changes. */
final class BackgroundSearch implements TbpBot.MoveChooser {
    /** The first budget. It takes about a millisecond, so a suggestion is ready almost at once. */
    private static final int FIRST_NODES = 1500;

    private static final int MOST_NODES = 4_000_000;
    private static final int GROWTH = 3;

    /** The share of the expected time that the main search aims to use, since a cancelled search has no result. */
    private static final double SAFE_SHARE = 0.72;

    /** A search this many times smaller runs before the main one, in case there is less time than expected. */
    private static final int FALLBACK_DIVISOR = 12;

    private final int threads;
    private final Map<Objective, Bot> bots = new EnumMap<>(Objective.class);
    private final ExecutorService thread = Threads.one("ponder");
    private Search search = new Search();
    private double nodesPerNano;
    private long expectedNanos;

    BackgroundSearch(int threads) {
        this.threads = threads;
        // Searching an arbitrary position warms up the JIT compiler before the first game starts.
        setSituation(Situation.of(new TetrisGame(Setup.of(Mode.VERSUS, 0))));
    }

    @Override
    public void setSituation(Situation situation) {
        stop();
        Search next = new Search();
        search = next;
        long nanos = expectedNanos;
        thread.execute(() -> {
            try {
                searchRepeatedly(situation, next, nanos);
            } finally {
                next.firstResult.complete(null);
            }
        });
    }

    private void searchRepeatedly(Situation known, Search own, long nanos) {
        // The protocol has no word for incoming garbage. Only modern rules have weights for playing without it.
        boolean isBlind = known.objective() == Objective.VERSUS;
        Situation situation = isBlind ? known.blind() : known;
        Bot bot = bots.computeIfAbsent(
                isBlind ? Objective.BLIND : known.objective(), objective -> new Bot(objective.weights(), threads));
        List<Placement> openings = own.cancelled ? List.of() : bot.placements(situation);
        long nanosLeft = own.start + nanos - System.nanoTime();
        int affordable = (int) Math.min(MOST_NODES, SAFE_SHARE * nodesPerNano * nanosLeft);
        int nodes = FIRST_NODES;
        while (!openings.isEmpty() && !own.cancelled && nodes <= MOST_NODES) {
            long start = System.nanoTime();
            Optional<Plan> plan = bot.plan(situation, openings, nodes, () -> own.cancelled);
            if (plan.isPresent()) {
                own.best = plan;
                own.firstResult.complete(null);
                nodesPerNano +=
                        nodes == FIRST_NODES ? 0 : ((double) nodes / (System.nanoTime() - start) - nodesPerNano) / 2;
            }
            nodes = nextBudget(nodes, affordable);
        }
    }

    private static int nextBudget(int nodes, int affordable) {
        if (nodes >= affordable) {
            return nodes * GROWTH;
        }
        return nodes < affordable / FALLBACK_DIVISOR ? affordable / FALLBACK_DIVISOR : affordable;
    }

    @Override
    public Optional<Plan> suggest() {
        long nanos = System.nanoTime() - search.start;
        expectedNanos = nanos < expectedNanos ? nanos : (expectedNanos + nanos) / 2;
        search.firstResult.join();
        return search.best;
    }

    @Override
    public void stop() {
        search.cancelled = true;
    }

    /** The state of the searches for one situation. */
    private static final class Search {
        final long start = System.nanoTime();
        final CompletableFuture<@Nullable Void> firstResult = new CompletableFuture<>();
        volatile Optional<Plan> best = Optional.empty();
        volatile boolean cancelled;
    }
}
