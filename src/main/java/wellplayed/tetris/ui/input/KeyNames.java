package wellplayed.tetris.ui.input;

import java.awt.event.KeyEvent;
import java.util.Map;

/** What keys are called. */
public final class KeyNames {
    private static final Map<Integer, String> SHORT_LABELS =
            Map.of(KeyEvent.VK_PLUS, "+", KeyEvent.VK_EQUALS, "=", KeyEvent.VK_ADD, "Num +", KeyEvent.VK_ESCAPE, "Esc");

    private KeyNames() {}

    /** Returns the code by which we know an event's key. */
    public static int codeOf(KeyEvent event) {
        return event.getKeyCode();
    }

    /** Returns what is printed on a key. */
    public static String label(int code) {
        return SHORT_LABELS.getOrDefault(code, KeyEvent.getKeyText(code));
    }
}
