package wellplayed.tetris.tbp;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import wellplayed.task.Threads;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Plan;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.Placement;

/** The built-in bot as a mind: it searches on a thread of its own, ever wider, until it is given something else. */
final class BackgroundSearch implements MoveChooser {
    /** The first search takes about a millisecond, so that a suggestion never waits. */
    private static final int FIRST_NODES = 1500;

    private static final int MOST_NODES = 4_000_000;
    private static final int GROWTH = 3;

    /** A search that is cut short gives nothing, so the main one aims a little below what the last turn had time for. */
    private static final double SAFE_SHARE = 0.72;

    /** A search this much smaller comes before it, in case time is shorter than it was. */
    private static final int STEP_DOWN = 12;

    private final Bot bot;
    private final ExecutorService thread = Threads.one("ponder");
    private Search search = new Search();
    private double nodesPerNano;
    private long usualNanos;

    BackgroundSearch(int threads) {
        bot = new Bot(Objective.VERSUS.weights(), threads);
        // Until a game starts it thinks about any one, so that Java has compiled the search by then.
        consider(Situation.of(new TetrisGame(Setup.of(Mode.VERSUS, 0))));
    }

    @Override
    public void consider(Situation situation) {
        rest();
        Search next = new Search();
        search = next;
        long nanos = usualNanos;
        thread.execute(() -> {
            try {
                think(situation, next, nanos);
            } finally {
                next.first.complete(null);
            }
        });
    }

    private void think(Situation situation, Search own, long nanos) {
        List<Placement> openings = own.over ? List.of() : bot.placements(situation);
        int affordable =
                (int) Math.min(MOST_NODES, SAFE_SHARE * nodesPerNano * (own.start + nanos - System.nanoTime()));
        for (int nodes = FIRST_NODES;
                !openings.isEmpty() && !own.over && nodes <= MOST_NODES;
                nodes = after(nodes, affordable)) {
            long start = System.nanoTime();
            Optional<Plan> plan = bot.plan(situation, openings, nodes, () -> own.over);
            if (plan.isPresent()) {
                own.best = plan;
                own.first.complete(null);
                nodesPerNano +=
                        nodes == FIRST_NODES ? 0 : ((double) nodes / (System.nanoTime() - start) - nodesPerNano) / 2;
            }
        }
    }

    private static int after(int nodes, int affordable) {
        if (nodes >= affordable) {
            return nodes * GROWTH;
        }
        return nodes < affordable / STEP_DOWN ? affordable / STEP_DOWN : affordable;
    }

    @Override
    public Optional<Plan> suggest() {
        long nanos = System.nanoTime() - search.start;
        usualNanos = nanos < usualNanos ? nanos : (usualNanos + nanos) / 2;
        search.first.join();
        return search.best;
    }

    @Override
    public void rest() {
        search.over = true;
    }

    /** The thinking about one situation. */
    private static final class Search {
        final long start = System.nanoTime();
        final CompletableFuture<@Nullable Void> first = new CompletableFuture<>();
        volatile Optional<Plan> best = Optional.empty();
        volatile boolean over;
    }
}
