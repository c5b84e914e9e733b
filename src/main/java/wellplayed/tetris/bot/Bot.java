package wellplayed.tetris.bot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.PackedPlacement;
import wellplayed.tetris.search.Placement;

/**
 * A beam search through the previews and the hold: at each brick it keeps only the best positions, and tries every
 * placement from those. The same budget always gives the same plan, on any number of threads. One search at a time.
 */
public final class Bot {
    /** About how many placements of one brick are worth judging. */
    private static final int PLACEMENTS = 14;

    /** A narrower beam is done before another thread could start on it. */
    private static final int LEAST_SHARED = 32;

    private final Weights weights;
    private final int threads;
    private final Map<List<Object>, List<MoveGenerator>> generatorsByRules = new HashMap<>();

    public Bot(Weights weights, int threads) {
        this.weights = weights;
        this.threads = threads;
    }

    /** Finds the best line, judging about so many positions. The situation must have a placement. */
    public Plan plan(Situation situation, int nodes) {
        return plan(situation, placements(situation), nodes);
    }

    /** Returns {@link Situation#placements()}, sooner. */
    public List<Placement> placements(Situation situation) {
        return situation.placements(generatorsFor(situation).get(0));
    }

    /** Finds the best line that begins with one of these placements. */
    public Plan plan(Situation situation, List<Placement> openings, int nodes) {
        return plan(situation, openings, nodes, () -> false).orElseThrow();
    }

    /** Searches until it is done, or is told to give up and returns nothing. */
    public Optional<Plan> plan(Situation situation, List<Placement> openings, int nodes, BooleanSupplier givingUp) {
        Node root = rootOf(situation);
        List<Shape> bricks = bricksOf(situation);
        List<SearchWorker> workers = generatorsFor(situation).stream()
                .map(generator -> new SearchWorker(generator, evaluatorFor(situation), root))
                .toList();
        int choices = root.reserve == null ? PLACEMENTS : 2 * PLACEMENTS;
        int width = Math.max(1, nodes / choices / Math.max(1, bricks.size() - 1));
        Beam first = new Beam(width);
        for (Placement opening : openings) {
            Shape reserve = opening.shape() == root.reserve ? bricks.get(0) : root.reserve;
            first.offer(workers.get(0).follow(root, PackedPlacement.of(opening), reserve, bricks.size() - 1));
        }
        List<Node> best = first.bestFirst();
        for (int depth = 1; depth < bricks.size() && !givingUp.getAsBoolean(); depth++) {
            int bricksLeft = bricks.size() - 1 - depth;
            Layer layer = new Layer(best, bricks.get(depth), bricksLeft, bricksLeft == 0 ? 1 : width, givingUp);
            List<Node> deeper = layer.expand(best.size() < LEAST_SHARED ? workers.subList(0, 1) : workers);
            best = deeper.isEmpty() ? best : deeper;
        }
        long judged = openings.size()
                + workers.stream().mapToLong(SearchWorker::nodes).sum();
        return givingUp.getAsBoolean()
                ? Optional.empty()
                : Optional.of(new Plan(best.get(0).line(), best.get(0).value, judged));
    }

    /** An empty hold is as good as one that holds the falling brick, with the next one falling. */
    static Node rootOf(Situation situation) {
        Node root = new Node(Bitboard.of(situation.well()));
        root.reserve = usesEmptyHold(situation)
                ? situation.queue().get(0)
                : situation.hold().orElse(null);
        root.streak = situation.counters().streak();
        root.toDig = situation.counters().toDig();
        root.rowsLeft = situation.counters().rowsLeft();
        return root;
    }

    static List<Shape> bricksOf(Situation situation) {
        List<Shape> queue = situation.queue();
        return queue.subList(usesEmptyHold(situation) ? 1 : 0, queue.size());
    }

    private static boolean usesEmptyHold(Situation situation) {
        return situation.counters().canHold()
                && situation.hold().isEmpty()
                && situation.queue().size() > 1;
    }

    Evaluator evaluatorFor(Situation situation) {
        int waiting = Math.min(situation.counters().waiting(), situation.rows() / 2);
        return new Evaluator(weights, situation.rules().scoring(), situation.rows(), waiting);
    }

    private List<MoveGenerator> generatorsFor(Situation situation) {
        return generatorsByRules.computeIfAbsent(
                List.of(situation.rules(), situation.rows(), situation.hasHalfTurns()),
                key -> Stream.generate(
                                () -> new MoveGenerator(situation.rules(), situation.rows(), situation.hasHalfTurns()))
                        .limit(threads)
                        .toList());
    }

    /** The work of one depth, which the scouts share by taking its parents in turn. */
    private record Layer(List<Node> parents, Shape next, int bricksLeft, int width, BooleanSupplier givingUp) {
        List<Node> expand(List<SearchWorker> workers) {
            return IntStream.range(0, workers.size())
                    .parallel()
                    .mapToObj(share -> expand(workers.get(share), share, workers.size()))
                    .reduce(Beam::merge)
                    .orElseThrow()
                    .bestFirst();
        }

        private Beam expand(SearchWorker worker, int share, int shares) {
            Beam beam = new Beam(width);
            for (int rank = share; rank < parents.size() && !givingUp.getAsBoolean(); rank += shares) {
                worker.expand(parents.get(rank), rank, next, bricksLeft, beam);
            }
            return beam;
        }
    }
}
