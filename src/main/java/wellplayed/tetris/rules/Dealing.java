package wellplayed.tetris.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import wellplayed.tetris.brick.Shape;

/** In which order bricks come, and how many of them the player sees. Internal. */
public enum Dealing {
    /** Each brick is drawn uniformly and independently, and one is shown. */
    INDEPENDENT(1) {
        @Override
        public List<Shape> deal(Dice dice) {
            return List.of(Shape.ALL.get(dice.roll(Shape.ALL.size())));
        }
    },

    /** Bricks come in shuffled bags of all seven, and five are shown. */
    BAGS(5) {
        @Override
        public List<Shape> deal(Dice dice) {
            List<Shape> bag = new ArrayList<>(Shape.ALL);
            for (int last = bag.size() - 1; last > 0; last--) {
                Collections.swap(bag, last, dice.roll(last + 1));
            }
            return bag;
        }
    };

    private final int previews;

    Dealing(int previews) {
        this.previews = previews;
    }

    /** Returns the next few bricks, at least one. */
    public abstract List<Shape> deal(Dice dice);

    /** Returns how many coming bricks are shown. */
    public int previews() {
        return previews;
    }
}
