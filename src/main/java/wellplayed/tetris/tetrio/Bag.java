package wellplayed.tetris.tetrio;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import wellplayed.tetris.brick.Shape;

/** Deals TETR.IO's pieces from a seed, in shuffled bags of seven. */
final class Bag {
    private static final List<Shape> UNSHUFFLED =
            List.of(Shape.Z, Shape.L, Shape.O, Shape.S, Shape.I, Shape.J, Shape.T);
    private static final List<Shape> BAD_OPENERS = List.of(Shape.S, Shape.Z, Shape.O);

    private final ParkMiller random;
    private final List<Shape> pieces = new ArrayList<>();
    private int taken;

    Bag(long seed, boolean noSzo) {
        random = new ParkMiller(seed);
        addBag();
        while (noSzo && BAD_OPENERS.contains(pieces.get(0))) {
            Collections.rotate(pieces, -1);
        }
    }

    Shape take() {
        if (taken == pieces.size()) {
            addBag();
        }
        return pieces.get(taken++);
    }

    /** Returns the pieces that were taken, and this many that come after them. */
    List<Shape> takenAnd(int more) {
        while (pieces.size() < taken + more) {
            addBag();
        }
        return List.copyOf(pieces.subList(0, taken + more));
    }

    private void addBag() {
        List<Shape> bag = new ArrayList<>(UNSHUFFLED);
        for (int i = bag.size() - 1; i > 0; i--) {
            Collections.swap(bag, i, random.below(i + 1));
        }
        pieces.addAll(bag);
    }
}
