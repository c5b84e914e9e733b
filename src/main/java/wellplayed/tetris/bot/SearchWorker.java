package wellplayed.tetris.bot;

import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.PackedPlacement;

/** One thread's part of a search: it tries every placement from the nodes that it is given. */
final class SearchWorker {
    private final MoveGenerator generator;
    private final Evaluator evaluator;
    private final Node child = new Node(new Bitboard());
    private final int worthAtStart;
    private long nodes;

    SearchWorker(MoveGenerator generator, Evaluator evaluator, Node root) {
        this.generator = generator;
        this.evaluator = evaluator;
        worthAtStart = evaluator.judge(root);
    }

    long nodes() {
        return nodes;
    }

    /**
     * Offers a beam what follows from a node, with the next brick and with the node's reserve.
     *
     * @param rank the node's place in its own beam
     * @param bricksLeft how many bricks of the line come after this one
     */
    void expand(Node parent, int rank, Shape next, int bricksLeft, Beam beam) {
        if (parent.ended) {
            Node same = parent.copy();
            same.birth = (long) rank << Integer.SIZE;
            beam.offer(same);
            return;
        }
        child.birth = (long) rank << Integer.SIZE;
        offerEach(parent, next, parent.reserve, bricksLeft, beam);
        if (parent.reserve != null && parent.reserve != next) {
            offerEach(parent, parent.reserve, next, bricksLeft, beam);
        }
    }

    private void offerEach(Node parent, Shape shape, @Nullable Shape reserve, int bricksLeft, Beam beam) {
        generator.find(parent.board, shape);
        for (int i = 0; i < generator.size(); i++) {
            if (isWorthJudging(generator.get(i), parent.board)) {
                nodes++;
                beam.offer(follow(parent, generator.get(i), reserve, bricksLeft));
            }
        }
    }

    /** Half of all placements leave gaps under two columns. Unless one spins or may clear a line, it is never good. */
    private static boolean isWorthJudging(int packed, Bitboard board) {
        return PackedPlacement.gapsUnder(packed, board) < 2
                || PackedPlacement.spin(packed) != Spin.NONE
                || PackedPlacement.fillsRow(packed, board);
    }

    /** Returns the node that a placement leads to, which the next call overwrites. */
    Node follow(Node parent, int packed, @Nullable Shape reserve, int bricksLeft) {
        evaluator.play(parent, packed, child);
        child.parent = parent;
        child.reserve = reserve;
        child.birth++;
        boolean finished = child.rowsLeft <= 0;
        child.ended = finished || generator.isOut(packed, child.board);
        if (child.ended) {
            evaluator.sum.add(finished ? Feature.SPARED : Feature.TOP_OUT, bricksLeft + 1);
            child.earned += evaluator.sum.take();
        }
        child.value = child.earned + (finished ? worthAtStart : evaluator.judge(child));
        return child;
    }
}
