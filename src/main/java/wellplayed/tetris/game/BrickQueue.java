package wellplayed.tetris.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Dealing;
import wellplayed.tetris.rules.Dice;
import wellplayed.tetris.rules.Setup;

/** The held brick, and the bricks to come: first those that the setup names, and then what the seed deals. */
final class BrickQueue {
    private final Dealing dealing;
    private final long seed;
    private Dice dice;
    private final Deque<Shape> coming;
    private @Nullable Shape held;
    private boolean holdUsed;
    private boolean mirrored;

    BrickQueue(Setup setup) {
        dealing = setup.rules().dealing();
        seed = setup.seed();
        dice = Dice.forBricks(seed);
        coming = new ArrayDeque<>(setup.queue());
        refill();
    }

    Shape take() {
        holdUsed = false;
        Shape shape = coming.remove();
        refill();
        return shape;
    }

    /** Holds a brick, and returns the one that takes its place. */
    Shape swap(Shape falling) {
        Shape next = held == null ? take() : held;
        held = falling;
        holdUsed = true;
        return next;
    }

    void setHeld(@Nullable Shape shape) {
        held = shape;
        holdUsed = false;
    }

    void putNext(Shape shape) {
        coming.push(shape);
    }

    void dealAnew(int number) {
        dice = Dice.forBricks(seed + 1 + number);
        coming.clear();
        mirrored = false;
        refill();
    }

    void mirror() {
        mirrored = !mirrored;
        held = held == null ? null : held.mirrored();
        for (int left = coming.size(); left > 0; left--) {
            coming.add(coming.remove().mirrored());
        }
    }

    Optional<Shape> held() {
        return Optional.ofNullable(held);
    }

    boolean isHoldUsed() {
        return holdUsed;
    }

    List<Shape> previews() {
        return coming.stream().limit(dealing.previews()).toList();
    }

    private void refill() {
        while (coming.size() < dealing.previews()) {
            for (Shape shape : dealing.deal(dice)) {
                coming.add(mirrored ? shape.mirrored() : shape);
            }
        }
    }
}
