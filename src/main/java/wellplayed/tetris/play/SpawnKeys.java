package wellplayed.tetris.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wellplayed.tetris.game.TetrisGame;

/**
 * Rotation and hold at spawn (IRS and IHS): the keys that are down when a brick appears act on that brick.
 *
 * <p>A brick appears the moment the last one locks, when the key that rotated the last one is often still on its way
 * up. So a key that has acted must stay down for longer than a tap before it acts again.
 */
final class SpawnKeys {
    /** The longest press that counts as a tap: 0.15 s. */
    private static final int TAP_STEPS = 9;

    /** The keys that are down, in the order of their presses, each with the steps until it is no longer a tap. */
    private final Map<Control, Integer> down = new LinkedHashMap<>();

    /** The keys that were down when the falling brick appeared, and have yet to act on it. */
    private final List<Control> waiting = new ArrayList<>();

    /** Notes a press. {@code acts} is false in the countdown, where the press itself makes no move. */
    void press(Control key, boolean acts) {
        release(key);
        if (key == Control.HOLD || key.isRotation()) {
            down.put(key, acts ? TAP_STEPS : 0);
        }
    }

    void release(Control key) {
        down.remove(key);
        waiting.remove(key);
    }

    void step() {
        down.replaceAll((key, steps) -> Math.max(0, steps - 1));
    }

    /** Notes that a brick has appeared. Hold comes first, and of several rotation keys the last one pressed applies. */
    void spawned(TetrisGame game, Handling handling) {
        waiting.clear();
        if (handling.has(Handling.Option.INITIAL_HOLD) && down.containsKey(Control.HOLD) && game.canHold()) {
            waiting.add(Control.HOLD);
        }
        if (handling.has(Handling.Option.INITIAL_ROTATION)) {
            down.keySet().stream()
                    .filter(Control::isRotation)
                    .reduce((first, last) -> last)
                    .ifPresent(waiting::add);
        }
    }

    /** Leaves the falling brick alone from now on, because the player has begun to steer it. */
    void cancel() {
        waiting.clear();
    }

    /** Returns a key that should act now, if there is one. It will not be returned again for this brick. */
    Optional<Control> takeDue() {
        Optional<Control> due =
                waiting.stream().filter(key -> down.getOrDefault(key, 0) == 0).findFirst();
        due.ifPresent(waiting::remove);
        return due;
    }
}
