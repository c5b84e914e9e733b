package wellplayed.tetris.ui.input;

import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import wellplayed.tetris.play.Control;
import wellplayed.theme.Text;

/** The keys of each control, as the key codes of {@link KeyEvent}. */
public record KeyMap(Map<Control, List<Integer>> keys) {
    public static final KeyMap DEFAULT = new KeyMap(Map.ofEntries(
            keys(Control.LEFT, KeyEvent.VK_LEFT),
            keys(Control.RIGHT, KeyEvent.VK_RIGHT),
            keys(Control.SOFT_DROP, KeyEvent.VK_DOWN),
            keys(Control.HARD_DROP, KeyEvent.VK_SPACE),
            keys(Control.CLOCKWISE, KeyEvent.VK_UP, KeyEvent.VK_X),
            keys(Control.COUNTER_CLOCKWISE, KeyEvent.VK_Z),
            keys(Control.FASTER, KeyEvent.VK_PLUS, KeyEvent.VK_EQUALS, KeyEvent.VK_ADD),
            keys(Control.PAUSE, KeyEvent.VK_P, KeyEvent.VK_ESCAPE),
            keys(Control.NEW_GAME, KeyEvent.VK_N)));

    private static Map.Entry<Control, List<Integer>> keys(Control control, Integer... codes) {
        return Map.entry(control, List.of(codes));
    }

    public List<Integer> keysOf(Control control) {
        return keys.getOrDefault(control, List.of());
    }

    /** Returns what a key means. */
    public Optional<Control> controlOf(int key) {
        return Arrays.stream(Control.values())
                .filter(control -> keysOf(control).contains(key))
                .findFirst();
    }

    /** Returns what the key of an event means. A key that is pressed as a menu's shortcut means nothing. */
    public Optional<Control> controlOf(KeyEvent event) {
        return isShortcut(event) ? Optional.empty() : controlOf(KeyNames.codeOf(event));
    }

    private static boolean isShortcut(KeyEvent event) {
        return event.isControlDown() || event.isAltDown() || event.isMetaDown();
    }

    /** Returns the labels of all of a control's keys. */
    public String describe(Control control) {
        return keysOf(control).stream().map(KeyNames::label).collect(Collectors.joining(Text.get("keys.or")));
    }

    /** Returns the label of a control's first key. */
    public String shortLabel(Control control) {
        return keysOf(control).stream().findFirst().map(KeyNames::label).orElse("");
    }
}
