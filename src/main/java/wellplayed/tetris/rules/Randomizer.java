package wellplayed.tetris.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import wellplayed.tetris.brick.Shape;

/** Decides the order in which bricks come. Internal. */
public enum Randomizer {
    /** Each brick is drawn uniformly and independently. */
    INDEPENDENT {
        @Override
        public List<Shape> deal(SeededRandom random) {
            return List.of(Shape.ALL.get(random.nextInt(Shape.ALL.size())));
        }
    },

    /** The 7-bag: each run of seven bricks holds every shape once, in random order. */
    BAGS {
        @Override
        public List<Shape> deal(SeededRandom random) {
            List<Shape> bag = new ArrayList<>(Shape.ALL);
            for (int last = bag.size() - 1; last > 0; last--) {
                Collections.swap(bag, last, random.nextInt(last + 1));
            }
            return bag;
        }
    };

    /** Returns the next few bricks, at least one. */
    public abstract List<Shape> deal(SeededRandom random);
}
