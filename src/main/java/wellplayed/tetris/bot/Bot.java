package wellplayed.tetris.bot;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.PackedPlacement;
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
 * <p>Threads divide each beam among them, and ties are broken in a fixed order, so the same budget gives the same plan
 * on any number of threads. An instance runs one search at a time.
 */
public final class Bot {
    /** Roughly how many placements of one brick are worth evaluating. */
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
        List<Worker> workers = generatorsFor(situation).stream()
                .map(generator -> new Worker(generator, evaluatorFor(situation), root))
                .toList();
        int choices = root.reserve == null ? PLACEMENTS_PER_BRICK : 2 * PLACEMENTS_PER_BRICK;
        int width = Math.max(1, nodes / choices / Math.max(1, bricks.size() - 1));
        Beam first = new Beam(width);
        for (Placement opening : openings) {
            Shape reserve = opening.shape() == root.reserve ? bricks.get(0) : root.reserve;
            first.offer(workers.get(0).childOf(root, PackedPlacement.of(opening), reserve, bricks.size() - 1));
        }
        List<Node> best = first.bestFirst();
        for (int depth = 1; depth < bricks.size() && !cancelled.getAsBoolean(); depth++) {
            int bricksLeft = bricks.size() - 1 - depth;
            Layer layer = new Layer(best, bricks.get(depth), bricksLeft, bricksLeft == 0 ? 1 : width, cancelled);
            List<Node> deeper = layer.expand(best.size() < MIN_PARALLEL_WIDTH ? workers.subList(0, 1) : workers);
            best = deeper.isEmpty() ? best : deeper;
        }
        if (cancelled.getAsBoolean()) {
            return Optional.empty();
        }
        long expanded = workers.stream().mapToLong(worker -> worker.nodes).sum();
        return Optional.of(new Plan(best.get(0).line(), best.get(0).value, openings.size() + expanded));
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
        int waiting = Math.min(situation.counters().waiting(), situation.rows() / 2);
        return new Evaluator(weights, situation.rules().scoring(), situation.rows(), waiting);
    }

    private List<MoveGenerator> generatorsFor(Situation situation) {
        return generatorsByRules.computeIfAbsent(
                List.of(situation.rules(), situation.rows(), situation.hasHalfTurns()),
                key -> Stream.generate(situation::newGenerator).limit(threads).toList());
    }

    /** One depth of the search. With n workers, each expands every n-th parent, and their beams are then merged. */
    private record Layer(List<Node> parents, Shape next, int bricksLeft, int width, BooleanSupplier cancelled) {
        List<Node> expand(List<Worker> workers) {
            return IntStream.range(0, workers.size())
                    .parallel()
                    .mapToObj(share -> expand(workers.get(share), share, workers.size()))
                    .reduce(Beam::merge)
                    .orElseThrow()
                    .bestFirst();
        }

        private Beam expand(Worker worker, int share, int shares) {
            Beam beam = new Beam(width);
            for (int rank = share; rank < parents.size() && !cancelled.getAsBoolean(); rank += shares) {
                worker.expand(parents.get(rank), rank, next, bricksLeft, beam);
            }
            return beam;
        }
    }

    /** One thread's part of a search, with its own move generator, evaluator and scratch node. */
    private static final class Worker {
        private final MoveGenerator generator;
        private final Evaluator evaluator;
        private final Node child = new Node(new Bitboard());
        private final int rootValue;
        private long nodes;

        Worker(MoveGenerator generator, Evaluator evaluator, Node root) {
            this.generator = generator;
            this.evaluator = evaluator;
            rootValue = evaluator.evaluate(root);
        }

        /**
         * Offers the beam the children of a node, for both the next brick and the node's reserve.
         *
         * @param rank the parent's index in its own beam
         * @param bricksLeft how many bricks of the sequence come after this one
         */
        void expand(Node parent, int rank, Shape next, int bricksLeft, Beam beam) {
            if (parent.ended) {
                Node same = parent.copy();
                same.tieBreak = (long) rank << Integer.SIZE;
                beam.offer(same);
                return;
            }
            child.tieBreak = (long) rank << Integer.SIZE;
            offerEach(parent, next, parent.reserve, bricksLeft, beam);
            if (parent.reserve != null && parent.reserve != next) {
                offerEach(parent, parent.reserve, next, bricksLeft, beam);
            }
        }

        private void offerEach(Node parent, Shape shape, @Nullable Shape reserve, int bricksLeft, Beam beam) {
            generator.find(parent.board, shape, parent.streak.combo() > 0);
            for (int i = 0; i < generator.size(); i++) {
                if (isWorthEvaluating(generator.get(i), parent.board)) {
                    nodes++;
                    beam.offer(childOf(parent, generator.get(i), reserve, bricksLeft));
                }
            }
        }

        /** Rejects placements with gaps under two columns (half of all), unless they spin or clear a line. */
        private static boolean isWorthEvaluating(int packed, Bitboard board) {
            return PackedPlacement.gapsUnder(packed, board) < 2
                    || PackedPlacement.spin(packed) != Spin.NONE
                    || PackedPlacement.fillsRow(packed, board);
        }

        /** Returns the scored node that a placement leads to. The next call overwrites it. */
        Node childOf(Node parent, int packed, @Nullable Shape reserve, int bricksLeft) {
            evaluator.play(parent, packed, child);
            child.parent = parent;
            child.reserve = reserve;
            child.tieBreak++;
            boolean finished = child.rowsLeft <= 0;
            child.ended = finished || generator.isOut(packed, child.board, child.streak.combo() > 0);
            if (child.ended) {
                child.reward += evaluator.weights.get(finished ? Feature.SPARED : Feature.TOP_OUT) * (bricksLeft + 1);
            }
            child.value = child.reward + (finished ? rootValue : evaluator.evaluate(child));
            return child;
        }
    }

    /** The best nodes of one depth, up to a given width. Of nodes with the same fingerprint, only the best is kept. */
    private static final class Beam {
        private final int width;
        private final NavigableSet<Node> nodes = new TreeSet<>(Node.ORDER);
        private final Map<Long, Node> byFingerprint = new HashMap<>();
        private int leastValue = Integer.MIN_VALUE;

        Beam(int width) {
            this.width = width;
        }

        /** Keeps a copy of the node, if it is among the best. */
        void offer(Node node) {
            if (node.value >= leastValue) {
                keep(node);
            }
        }

        private void keep(Node node) {
            Long fingerprint = node.fingerprint();
            Node duplicate = byFingerprint.get(fingerprint);
            if (duplicate != null) {
                if (Node.ORDER.compare(duplicate, node) <= 0) {
                    return;
                }
                nodes.remove(duplicate);
            }
            Node copy = node.copy();
            byFingerprint.put(fingerprint, copy);
            nodes.add(copy);
            if (nodes.size() > width) {
                byFingerprint.remove(requireNonNull(nodes.pollLast()).fingerprint());
                leastValue = nodes.last().value;
            }
        }

        Beam merge(Beam other) {
            other.nodes.forEach(this::offer);
            return this;
        }

        List<Node> bestFirst() {
            return List.copyOf(nodes);
        }
    }

    /**
     * The best sequence of placements that a search found.
     *
     * @param line a placement for each known brick, or fewer if the game ends sooner
     * @param value the sequence's score under the search's weights
     * @param nodes how many positions the search evaluated
     */
    public record Plan(List<Placement> line, int value, long nodes) {
        public Placement first() {
            return line.get(0);
        }
    }
}
