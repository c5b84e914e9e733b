package wellplayed.tetris.opener;

import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.Placement;

/** Tells whether a brick can get to a place. Only tucks and spins need the move generator. Not thread-safe. */
final class Reach {
    private final RuleSet rules;
    private @Nullable MoveGenerator generator;

    Reach(RuleSet rules) {
        this.rules = rules;
    }

    /** Tells whether a placement puts the wanted brick on the wanted cells, with a spin if one is wanted. */
    static boolean fulfils(Placement placement, Placement wanted) {
        return placement.shape() == wanted.shape()
                && placement.covers(wanted)
                && (wanted.spin() == Spin.NONE || placement.spin() == wanted.spin());
    }

    /** Tells whether a new brick can lock at a placement whose cells are free. */
    boolean allows(Placement wanted, Well well) {
        TetrisBrick brick = wanted.brick();
        if (well.fits(brick, 0, -1)) {
            return false;
        }
        if (wanted.spin() == Spin.NONE && canDropStraight(brick, well)) {
            return true;
        }
        if (generator == null) {
            generator = new MoveGenerator(rules, well.rows(), true);
        }
        return generator.list(well, wanted.shape()).stream().anyMatch(placement -> fulfils(placement, wanted));
    }

    /** Tells whether a brick has room to turn above the stack, and nothing is in its way down. */
    private static boolean canDropStraight(TetrisBrick brick, Well well) {
        int height = well.height();
        for (Cell cell : brick.getCells()) {
            for (int y = cell.y(); y < height; y++) {
                if (!well.isFree(cell.x(), y)) {
                    return false;
                }
            }
        }
        return height + TetrisBrick.SIZE <= well.rows();
    }
}
