package wellplayed.tetris.ui.input;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import wellplayed.tetris.play.Control;

/** Which keys are down. It hides the system's key repeat, and holds a control for as long as any of its keys is. */
public final class HeldKeys {
    private final Map<Integer, Control> down = new HashMap<>();

    /** Notes a press, and tells whether it is a new one. */
    public boolean press(int key, Control control) {
        return down.putIfAbsent(key, control) == null;
    }

    /** Notes a release, and returns the control that no key holds any more. */
    public Optional<Control> release(int key) {
        return Optional.ofNullable(down.remove(key)).filter(control -> !down.containsValue(control));
    }

    public void clear() {
        down.clear();
    }
}
