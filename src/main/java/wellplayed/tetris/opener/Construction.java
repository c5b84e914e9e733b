package wellplayed.tetris.opener;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.opener.Piece.Role;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;

/**
 * An opener that is partly built. A depth-first search finds out whether the bricks in view can carry it on until the
 * current bag's shape is complete. Beyond the previews it hopes for the best, so only a brick in view, or a place that
 * no brick can reach any more, makes it fail.
 */
final class Construction {
    private final Opener opener;
    private final int garbage;
    private final Reach reach;
    private final List<Piece> unplaced;
    private final boolean needsSpin;
    private final List<Piece> goal;
    private final Set<State> visited = new HashSet<>();

    /** Starts from the pieces that stand already, on top of this many rows of garbage. */
    Construction(Opener opener, List<Piece> standing, int garbage, Reach reach) {
        this.opener = opener;
        this.reach = reach;
        this.garbage = garbage;
        this.unplaced = without(opener.pieces(), standing);
        List<Piece> firstBag = opener.pieces(Role.FIRST_BAG);
        boolean waitsForSecondBag = !opener.pieces(Role.SECOND_BAG).isEmpty() && !standing.containsAll(firstBag);
        List<Piece> spin = opener.pieces(Role.SPIN);
        this.needsSpin = !waitsForSecondBag && !spin.isEmpty();
        this.goal = needsSpin ? spin : firstBag;
    }

    /** Tells whether a placement adds a piece of the opener, after which the building can go on. */
    boolean isContinuedBy(Situation situation, Placement placement) {
        for (Piece piece : unplaced) {
            if (Reach.fulfils(placement, piece.above(garbage)) && isDue(piece, unplaced, situation.well())) {
                return canGoOn(situation.after(placement), without(unplaced, List.of(piece)));
            }
        }
        return false;
    }

    private boolean canGoOn(Situation situation, List<Piece> missing) {
        Well well = situation.well();
        if (isDone(missing) || !seesAllChoices(situation)) {
            return canBeFinished(well, missing);
        }
        if (!visited.add(new State(missing, situation.queue(), situation.hold()))) {
            return false;
        }
        List<Shape> choices = situation.shapes();
        for (Piece piece : missing) {
            if (choices.contains(piece.shape())
                    && canPlace(piece, missing, well)
                    && canGoOn(situation.after(piece.above(garbage)), without(missing, List.of(piece)))) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether the goal can be reached if the bricks of its bag come in the best order. */
    private boolean canBeFinished(Well well, List<Piece> missing) {
        if (isDone(missing)) {
            return true;
        }
        if (!visited.add(new State(missing, List.of(), Optional.empty()))) {
            return false;
        }
        for (Piece piece : missing) {
            if ((needsSpin || piece.role() != Role.SECOND_BAG)
                    && canPlace(piece, missing, well)
                    && canBeFinished(piece.above(garbage).appliedTo(well.copy()), without(missing, List.of(piece)))) {
                return true;
            }
        }
        return false;
    }

    private boolean isDone(List<Piece> missing) {
        return Collections.disjoint(goal, missing);
    }

    private boolean canPlace(Piece piece, List<Piece> missing, Well well) {
        return isDue(piece, missing, well) && reach.allows(piece.above(garbage), well);
    }

    /** Tells whether the falling brick is in view, and so is the one that the hold would bring in. */
    private static boolean seesAllChoices(Situation situation) {
        boolean holdTakesNext =
                situation.rules().has(Property.HOLD) && situation.hold().isEmpty();
        return situation.queue().size() >= (holdTakesNext ? 2 : 1);
    }

    /** Tells whether it is a piece's turn. A shape's first brick serves the first bag, and a spin must pay off. */
    private boolean isDue(Piece piece, List<Piece> missing, Well well) {
        return switch (piece.role()) {
            case FIRST_BAG, KEPT -> true;
            case SECOND_BAG ->
                missing.stream().noneMatch(other -> other.role() == Role.FIRST_BAG && other.shape() == piece.shape());
            case SPIN -> linesClearedBy(piece, well) == opener.payoffs().get(0).lines();
        };
    }

    private int linesClearedBy(Piece piece, Well well) {
        int lines = 0;
        int[] added = new int[Setup.ROWS];
        for (Cell cell : piece.cells()) {
            added[cell.y()]++;
            if (Long.bitCount(well.mask(cell.y() + garbage)) + added[cell.y()] == well.cols()) {
                lines++;
            }
        }
        return lines;
    }

    private static List<Piece> without(List<Piece> pieces, List<Piece> placed) {
        List<Piece> rest = new ArrayList<>(pieces);
        rest.removeAll(placed);
        return rest;
    }

    /** A point of the search. Different orders of the same pieces meet in it. */
    private record State(List<Piece> missing, List<Shape> queue, Optional<Shape> hold) {}
}
