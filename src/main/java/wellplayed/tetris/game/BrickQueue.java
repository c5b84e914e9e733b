package wellplayed.tetris.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.SeededRandom;
import wellplayed.tetris.rules.Setup;

/** The held brick, and the bricks to come: first those that the setup names, and then what the seed deals. */
final class BrickQueue {
    private final RuleSet rules;
    private final long seed;
    private SeededRandom random;
    private final Deque<Shape> coming;
    private @Nullable Shape held;
    private boolean holdUsed;
    private boolean mirrored;

    BrickQueue(Setup setup) {
        rules = setup.rules();
        seed = setup.seed();
        random = SeededRandom.forBricks(seed);
        coming = new ArrayDeque<>(setup.queue());
        refill();
    }

    Shape take() {
        Shape shape = coming.remove();
        refill();
        return shape;
    }

    /** Puts the falling brick into the hold. The brick that was there, if any, comes next. */
    void hold(Shape falling) {
        held().ifPresent(this::putNext);
        held = falling;
        holdUsed = true;
    }

    void allowHold() {
        holdUsed = false;
    }

    void setHeld(@Nullable Shape shape) {
        held = shape;
        holdUsed = false;
    }

    void putNext(Shape shape) {
        coming.push(shape);
    }

    void dealAnew(int number) {
        random = SeededRandom.forBricks(seed + 1 + number);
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
        return coming.stream().limit(rules.previews()).toList();
    }

    private void refill() {
        while (coming.size() < rules.previews()) {
            for (Shape shape : rules.randomizer().deal(random)) {
                coming.add(mirrored ? shape.mirrored() : shape);
            }
        }
    }
}
