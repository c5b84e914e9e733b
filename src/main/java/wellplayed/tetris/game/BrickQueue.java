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

/** The hold and the queue of next bricks. The setup's preset bricks come first, and then the randomizer's. */
final class BrickQueue {
    private final RuleSet rules;
    private final long seed;
    private SeededRandom random;
    private final Deque<Shape> upcoming;
    private @Nullable Shape held;
    private boolean holdUsed;
    private boolean mirrored;

    BrickQueue(Setup setup) {
        rules = setup.rules();
        seed = setup.seed();
        random = SeededRandom.forBricks(seed);
        upcoming = new ArrayDeque<>(setup.queue());
        refill();
    }

    Shape take() {
        Shape shape = upcoming.remove();
        refill();
        return shape;
    }

    /** Puts the falling brick into the hold. The brick that was held, if any, goes to the front of the queue. */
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
        upcoming.push(shape);
    }

    void dealAnew(int number) {
        random = SeededRandom.forBricks(seed + 1 + number);
        upcoming.clear();
        mirrored = false;
        refill();
    }

    /** Mirrors the held brick, the queued bricks and all that the randomizer adds later. */
    void mirror() {
        mirrored = !mirrored;
        held = held == null ? null : held.mirrored();
        for (int left = upcoming.size(); left > 0; left--) {
            upcoming.add(upcoming.remove().mirrored());
        }
    }

    Optional<Shape> held() {
        return Optional.ofNullable(held);
    }

    boolean isHoldUsed() {
        return holdUsed;
    }

    List<Shape> previews() {
        return upcoming.stream().limit(rules.previews()).toList();
    }

    private void refill() {
        while (upcoming.size() < rules.previews()) {
            for (Shape shape : rules.randomizer().deal(random)) {
                upcoming.add(mirrored ? shape.mirrored() : shape);
            }
        }
    }
}
