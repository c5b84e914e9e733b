package wellplayed.tetris.bot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.Placement;

/**
 * Chooses placements by a beam search over the falling brick, the previews and the hold.
 *
 * <p>A brick has dozens of placements, so there are far too many sequences to try them all. A beam search goes one
 * brick deeper at a time, and keeps only a fixed number of the best positions, the <em>beam</em>. For each position in
 * the beam it tries the placements of the next brick and of the held brick, and has the {@link Evaluator} score the
 * results. The best results form the next beam, and the others are dropped. With a beam two positions wide:
 *
 * <pre>
 * now                   root
 *                   /    |    \
 * brick 1         [7]    2    [5]        [ ] marks the positions in the beam
 *                /   \       /   \
 * brick 2      [6]    1    [9]    4
 * </pre>
 *
 * <p>After the last known brick, the path to the best position is the {@link Plan}. Here it goes through 5 to 9, which
 * choosing the best first placement would have missed. A position's score is the reward for the placements on its path
 * plus the evaluation of its stack. The beam's width is the node budget divided by the expected number of placements.
 *
 * <p>Most results are plainly too bad for the beam. A {@link Ceiling} tells which, so that they need not be scored.
 *
 * <p>Threads divide each beam among them, and ties are broken in a fixed order, so the same budget gives the same plan
 * on any number of threads. An instance runs one search at a time.
 */
public final class Bot {
    /** Roughly how many placements of one brick are worth trying. */
    private static final int PLACEMENTS_PER_BRICK = 14;

    /** The narrowest beam that is divided among threads. A narrower one is finished before another thread starts. */
    private static final int MIN_PARALLEL_WIDTH = 32;

    private final Weights weights;
    private final int threads;
    private final Map<List<Object>, List<MoveGenerator>> generatorsByRules = new HashMap<>();

    public Bot(Weights weights, int threads) {
        this.weights = weights;
        this.threads = threads;
    }

    /** Finds the best sequence, evaluating about {@code nodes} positions. The situation must have a placement. */
    public Plan plan(Situation situation, int nodes) {
        return plan(situation, placements(situation), nodes);
    }

    /** Returns the same as {@link Situation#placements()}, but faster, because it reuses a move generator. */
    public List<Placement> placements(Situation situation) {
        return situation.placements(generatorsFor(situation).get(0));
    }

    /** Finds the best sequence that begins with one of the given placements. */
    public Plan plan(Situation situation, List<Placement> openings, int nodes) {
        return plan(situation, openings, nodes, () -> false).orElseThrow();
    }

    /** Finds the best such sequence, or returns nothing if {@code cancelled} becomes true first. */
    public Optional<Plan> plan(Situation situation, List<Placement> openings, int nodes, BooleanSupplier cancelled) {
        Node root = rootOf(situation);
        List<Shape> bricks = bricksOf(situation);
        List<SearchWorker> workers = generatorsFor(situation).stream()
                .map(generator -> new SearchWorker(generator, evaluatorFor(situation), root, Reach.ANYWHERE))
                .toList();
        int width = widthFor(nodes, root, bricks);
        Beam first = new Beam(width);
        for (Placement opening : openings) {
            first.offer(workers.get(0).childOf(root, opening, bricks));
        }
        List<Node> best = first.bestFirst();
        for (int depth = 1; depth < bricks.size() && !cancelled.getAsBoolean(); depth++) {
            int bricksLeft = bricks.size() - 1 - depth;
            Layer layer = new Layer(best, bricks.get(depth), bricksLeft, bricksLeft == 0 ? 1 : width, cancelled);
            List<Node> deeper = layer.expand(best.size() < MIN_PARALLEL_WIDTH ? workers.subList(0, 1) : workers);
            if (deeper.isEmpty()) {
                break; // The brick has no room to spawn.
            }
            best = deeper;
        }
        if (cancelled.getAsBoolean()) {
            return Optional.empty();
        }
        long expanded = workers.stream().mapToLong(SearchWorker::nodes).sum();
        return Optional.of(new Plan(best.get(0).line(), best.get(0).value, openings.size() + expanded));
    }

    /** Returns the width of the beam with which a search evaluates about that many positions. */
    static int widthFor(int nodes, Node root, List<Shape> bricks) {
        int choices = root.reserve == null ? PLACEMENTS_PER_BRICK : 2 * PLACEMENTS_PER_BRICK;
        return Math.max(1, nodes / choices / Math.max(1, bricks.size() - 1));
    }

    /** Returns the root. An empty hold is treated as holding the falling brick, with the next one falling. */
    static Node rootOf(Situation situation) {
        Well well = situation.well();
        Node root = new Node(Bitboard.of(well));
        root.garbage = garbageRowsOf(well);
        Shape held = situation.hold().orElse(null);
        root.reserve = usesEmptyHold(situation) ? situation.queue().get(0) : held;
        root.streak = situation.counters().streak();
        root.toDig = situation.counters().toDig();
        root.rowsLeft = situation.counters().rowsLeft();
        return root;
    }

    /** Counts the rows that have garbage, up to the first that has none. Garbage always rises from the floor. */
    private static int garbageRowsOf(Well well) {
        IntPredicate hasGarbage =
                y -> IntStream.range(0, well.cols()).anyMatch(x -> well.colorAt(x, y) == Well.GARBAGE);
        return (int) IntStream.iterate(0, hasGarbage, y -> y + 1).count();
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
        return evaluatorFor(situation, situation.counters().waiting());
    }

    Evaluator evaluatorFor(Situation situation, int waiting) {
        int rows = situation.rows();
        return new Evaluator(weights, situation.rules().scoring(), rows, Math.min(waiting, rows / 2));
    }

    List<MoveGenerator> generatorsFor(Situation situation) {
        return generatorsByRules.computeIfAbsent(
                List.of(situation.rules(), situation.rows(), situation.hasHalfTurns()),
                key -> Stream.generate(situation::newGenerator).limit(threads).toList());
    }

    /** One depth of the search. With n workers, each expands every n-th parent, and their beams are then merged. */
    private record Layer(List<Node> parents, Shape next, int bricksLeft, int width, BooleanSupplier cancelled) {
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
            for (int rank = share; rank < parents.size() && !cancelled.getAsBoolean(); rank += shares) {
                worker.expand(parents.get(rank), rank, next, bricksLeft, beam);
            }
            return beam;
        }
    }

    /**
     * The best sequence of placements that a search found.
     *
     * @param line a placement for each known brick, or fewer if the game ends sooner
     * @param value the sequence's score under the search's weights
     * @param nodes how many positions the search judged, by their {@link Ceiling} or in full
     */
    public record Plan(List<Placement> line, int value, long nodes) {
        public Placement first() {
            return line.get(0);
        }
    }
}
