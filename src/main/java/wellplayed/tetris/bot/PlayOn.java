package wellplayed.tetris.bot;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.PackedPlacement;
import wellplayed.tetris.search.Placement;

/**
 * Lets the bot play on from a situation, to see what comes of a placement. Internal, and not thread-safe.
 *
 * <p>The bot plays as it does in a game: it searches the bricks in view, places one, sees one more preview, and searches
 * again. The bricks beyond the situation's previews, and any garbage, come from a {@link Future}. All this happens on the
 * search's own {@link Node}s, which is several times faster than running a real game.
 */
public final class PlayOn {
    private final Node root;
    private final List<Shape> bricks;
    private final Bot bot;
    private final Situation situation;
    private final Reach reach;
    private final MoveGenerator generator;

    /** A worker for each number of garbage rows that are not on the board yet, since those change the evaluation. */
    private final Map<Integer, SearchWorker> workersByGarbage = new HashMap<>();

    /** {@code rowsDue} is how many of the waiting rows of garbage rise if the first brick clears nothing. */
    public PlayOn(Bot bot, Situation situation, Reach reach, int rowsDue) {
        this.bot = bot;
        this.situation = situation;
        this.reach = reach;
        generator = bot.generatorsFor(situation).get(0);
        root = Bot.rootOf(situation);
        root.waiting = situation.counters().waiting();
        root.mayRise = rowsDue;
        bricks = Bot.bricksOf(situation);
    }

    /** Searches the bricks in view for the best line that begins with one of these placements. */
    public Bot.Plan choose(List<Placement> candidates, int nodes) {
        SearchWorker worker = workerFor(root);
        int width = Bot.widthFor(nodes, root, bricks);
        Beam first = new Beam(width);
        candidates.forEach(placement -> first.offer(worker.childOf(root, placement, bricks)));
        return planOf(search(worker, first.bestFirst(), rest(bricks, 1), width, node -> true), worker);
    }

    /** Plays a placement that clears a line, and keeps the combo going for as long as the bricks in view allow. */
    public Bot.Plan combo(Placement first, int nodes) {
        SearchWorker worker = workerFor(root);
        List<Node> start = List.of(worker.childOf(root, first, bricks).copy());
        int width = Bot.widthFor(nodes, root, bricks);
        return planOf(search(worker, start, rest(bricks, 1), width, node -> node.streak.combo() > 0), worker);
    }

    private static Bot.Plan planOf(Node last, SearchWorker worker) {
        return new Bot.Plan(last.line(), last.value, worker.nodes());
    }

    /**
     * Makes some placements of the bricks in view, and lets the bot play on until it has seen the whole future.
     *
     * @param nodes the budget of each of the bot's searches
     * @return the standing at each of those searches in turn, or only the last one if the game has ended
     */
    public List<Standing> play(List<Placement> line, Future future, int nodes) {
        List<Shape> all =
                Stream.concat(bricks.stream(), future.bricks().stream()).toList();
        int given = Math.min(line.size(), bricks.size());
        int width = Bot.widthFor(nodes, root, bricks);
        Node node = root;
        int placed = 0;
        for (; placed < given && !node.ended; placed++) {
            node = workerFor(node)
                    .childOf(node, line.get(placed), rest(all, placed))
                    .copy();
            node.waiting += future.attackAt(placed);
        }
        List<Standing> standings = new ArrayList<>();
        for (; !node.ended; placed++) {
            raiseGarbage(node, future, placed);
            List<Shape> inView = all.subList(placed, placed + bricks.size());
            Node best = search(workerFor(node), List.of(node), inView, width, any -> true);
            if (isSame(best, node)) {
                break; // The next brick has no room to spawn.
            }
            standings.add(standingOf(node, best));
            if (placed + bricks.size() == all.size()) {
                return standings;
            }
            node = firstAfter(node, best);
            node.waiting += future.attackAt(placed);
        }
        return List.of(standingOf(node, node));
    }

    private SearchWorker workerFor(Node node) {
        return workersByGarbage.computeIfAbsent(
                node.waiting + node.risen,
                rows -> new CachingWorker(generator, bot.evaluatorFor(situation, rows), root, reach));
    }

    private static List<Shape> rest(List<Shape> bricks, int from) {
        return bricks.subList(from, bricks.size());
    }

    /** Returns the last node of the best line through some bricks. Where a beam has preferred nodes, only they stay. */
    private static Node search(
            SearchWorker worker, List<Node> first, List<Shape> next, int width, Predicate<Node> preferred) {
        List<Node> parents = first;
        for (int depth = 0; depth < next.size(); depth++) {
            int bricksLeft = next.size() - 1 - depth;
            Beam beam = new Beam(bricksLeft == 0 ? 1 : width);
            for (int rank = 0; rank < parents.size(); rank++) {
                worker.expand(parents.get(rank), rank, next.get(depth), bricksLeft, beam);
            }
            List<Node> deeper = beam.bestFirst();
            if (deeper.isEmpty()) {
                break; // The brick has no room to spawn.
            }
            List<Node> kept = new ArrayList<>(deeper);
            kept.removeIf(preferred.negate());
            parents = kept.isEmpty() ? deeper : kept;
        }
        return parents.get(0);
    }

    /** Returns the node that follows {@code start} on the way to {@code last}. */
    private static Node firstAfter(Node start, Node last) {
        Node node = last;
        while (!isSame(requireNonNull(node.parent), start)) {
            node = requireNonNull(node.parent);
        }
        return node;
    }

    @SuppressWarnings("ReferenceEquality") // The nodes of a search form a tree, in which each exists once.
    private static boolean isSame(Node one, Node other) {
        return one == other;
    }

    /** Puts the garbage that has risen on the board: a rival's, or the rows that replace those cleared in a dig. */
    private void raiseGarbage(Node node, Future future, int placed) {
        if (node.risen > 0) {
            raise(node, node.risen, future.holeAt(placed));
            node.risen = 0;
        }
        for (; node.toDig < Math.min(root.toDig, node.rowsLeft); node.toDig++) {
            raise(node, 1, future.holes().get(node.rowsLeft - node.toDig));
        }
    }

    private static void raise(Node node, int rows, int hole) {
        node.board.becomeRaised(node.board, rows, hole);
        node.garbage += rows;
    }

    /** {@code last} is the position after the last placement, and {@code outlook} the end of the best line from there. */
    private Standing standingOf(Node last, Node outlook) {
        int placed = 0;
        int tucks = 0;
        for (Node node = last; node.parent != null; node = node.parent) {
            placed++;
            tucks += PackedPlacement.isCovered(node.packed, node.parent.board) ? 1 : 0;
        }
        boolean isBlocked = isSame(last, outlook) && last.rowsLeft > 0;
        boolean toppedOut = isBlocked || (outlook.ended && outlook.rowsLeft > 0);
        Standing.Earned earned = new Standing.Earned(last.attack, last.points, placed, tucks);
        return new Standing(earned, last.board, Math.max(0, last.rowsLeft), outlook.value - last.reward, toppedOut);
    }
}
