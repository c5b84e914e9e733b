package wellplayed.tetris.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Dealing;
import wellplayed.tetris.rules.Dice;
import wellplayed.tetris.rules.Setup;

/** The bricks to come: first those that the setup names, and then what the seed deals. */
final class BrickQueue {
    private final Dealing dealing;
    private final Dice dice;
    private final Deque<Shape> coming;

    BrickQueue(Setup setup) {
        dealing = setup.rules().dealing();
        dice = Dice.forBricks(setup.seed());
        coming = new ArrayDeque<>(setup.queue());
        refill();
    }

    Shape take() {
        Shape shape = coming.remove();
        refill();
        return shape;
    }

    List<Shape> previews() {
        return coming.stream().limit(dealing.previews()).toList();
    }

    private void refill() {
        while (coming.size() < dealing.previews()) {
            coming.addAll(dealing.deal(dice));
        }
    }
}
