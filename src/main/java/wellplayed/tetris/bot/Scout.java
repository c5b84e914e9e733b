package wellplayed.tetris.bot;

import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Board;
import wellplayed.tetris.search.Spot;
import wellplayed.tetris.search.Spots;

/** One thread's part of a search: it tries every placement from the nodes that it is given. */
final class Scout {
    private final Spots spots;
    private final Evaluator evaluator;
    private final Node child = new Node(new Board());
    private final int worthAtStart;
    private long nodes;

    Scout(Spots spots, Evaluator evaluator, Node root) {
        this.spots = spots;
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
        spots.find(parent.board, shape);
        for (int i = 0; i < spots.size(); i++) {
            if (isWorthJudging(spots.get(i), parent.board)) {
                nodes++;
                beam.offer(follow(parent, spots.get(i), reserve, bricksLeft));
            }
        }
    }

    /** Half of all placements leave gaps under two columns. Unless one spins or may clear a line, it is never good. */
    private static boolean isWorthJudging(int spot, Board board) {
        return Spot.gapsUnder(spot, board) < 2 || Spot.spin(spot) != Spin.NONE || Spot.fillsRow(spot, board);
    }

    /** Returns the node that a placement leads to, which the next call overwrites. */
    Node follow(Node parent, int spot, @Nullable Shape reserve, int bricksLeft) {
        evaluator.play(parent, spot, child);
        child.parent = parent;
        child.reserve = reserve;
        child.birth++;
        boolean finished = child.rowsLeft <= 0;
        child.ended = finished || spots.isOut(spot, child.board);
        if (child.ended) {
            evaluator.sum.add(finished ? Feature.SPARED : Feature.TOP_OUT, bricksLeft + 1);
            child.earned += evaluator.sum.take();
        }
        child.value = child.earned + (finished ? worthAtStart : evaluator.judge(child));
        return child;
    }
}
