package wellplayed.tetris.ui.input;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.settings.Setting;
import wellplayed.settings.Settings;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.ui.pad.PadButton;
import wellplayed.text.Errors;
import wellplayed.text.Text;
import wellplayed.widget.LatinKeys;

/** The keys and gamepad buttons that are bound to each control, as {@link KeyNames} codes. */
public record KeyMap(Map<Control, List<Integer>> keys) {
    public static final KeyMap DEFAULT = of(KeyMap::standardKeys);

    private static final Map<Integer, Integer> MODIFIERS = Map.of(
            KeyEvent.VK_CONTROL, InputEvent.CTRL_DOWN_MASK,
            KeyEvent.VK_ALT, InputEvent.ALT_DOWN_MASK,
            KeyEvent.VK_META, InputEvent.META_DOWN_MASK);

    private static List<Integer> standardKeys(Control control) {
        return switch (control) {
            case LEFT -> List.of(KeyEvent.VK_LEFT, pad(PadButton.LEFT));
            case RIGHT -> List.of(KeyEvent.VK_RIGHT, pad(PadButton.RIGHT));
            case SOFT_DROP -> List.of(KeyEvent.VK_DOWN, pad(PadButton.DOWN));
            case HARD_DROP -> List.of(KeyEvent.VK_SPACE, pad(PadButton.UP));
            case CLOCKWISE -> List.of(KeyEvent.VK_UP, KeyEvent.VK_X, pad(PadButton.EAST));
            case COUNTER_CLOCKWISE -> List.of(KeyEvent.VK_Z, pad(PadButton.SOUTH));
            case HALF_TURN -> List.of(KeyEvent.VK_A, pad(PadButton.NORTH));
            case HOLD ->
                List.of(KeyEvent.VK_C, KeyEvent.VK_SHIFT, pad(PadButton.LEFT_BUMPER), pad(PadButton.RIGHT_BUMPER));
            case FASTER -> List.of(KeyEvent.VK_PLUS, KeyEvent.VK_EQUALS, KeyEvent.VK_ADD, pad(PadButton.WEST));
            case UP -> List.of(KeyEvent.VK_U);
            case PAUSE -> List.of(KeyEvent.VK_P, KeyEvent.VK_ESCAPE, pad(PadButton.START));
            case NEW_GAME -> List.of(KeyEvent.VK_N);
            case RESTART -> List.of(KeyEvent.VK_R, pad(PadButton.BACK));
            case HINT -> List.of(KeyEvent.VK_H);
            case REVIEW -> List.of(KeyEvent.VK_F2, KeyEvent.VK_V);
            case MUTE -> List.of(KeyEvent.VK_M);
            case FULL_SCREEN -> List.of(KeyEvent.VK_F11);
        };
    }

    private static int pad(PadButton button) {
        return KeyNames.codeOf(button);
    }

    private static KeyMap of(Function<Control, List<Integer>> keysOf) {
        return new KeyMap(
                Arrays.stream(Control.values()).collect(Collectors.toUnmodifiableMap(control -> control, keysOf)));
    }

    /** Returns the player's keys. Shift is a standard key for hold only if the player has no other use for it. */
    public static KeyMap of(Settings settings) {
        KeyMap chosen = of(control -> settings.get(setting(control)));
        if (chosen.controlsOf(KeyEvent.VK_SHIFT).size() <= 1) {
            return chosen;
        }
        return of(control -> settings.get(setting(control, withoutShift(standardKeys(control)))));
    }

    private static List<Integer> withoutShift(List<Integer> keys) {
        return keys.stream().filter(key -> key != KeyEvent.VK_SHIFT).toList();
    }

    /** Returns the setting that holds a control's keys. */
    public static Setting<List<Integer>> setting(Control control) {
        return setting(control, standardKeys(control));
    }

    private static Setting<List<Integer>> setting(Control control, List<Integer> standard) {
        return setting("", control, standard);
    }

    static Setting<List<Integer>> setting(String prefix, Control control, List<Integer> standard) {
        return new Setting<>(
                prefix + "key." + control.id(),
                standard,
                (fields, name) -> fields.texts(name).stream()
                        .map(id -> KeyNames.parse(id).orElseThrow(() -> Errors.invalid("error.keys.unknown", name, id)))
                        .toList(),
                codes -> codes.stream().map(KeyNames::id).toList());
    }

    /** Returns only the keys and buttons of the moves that pass a test. */
    public KeyMap movesBy(IntPredicate keeps) {
        return new KeyMap(Arrays.stream(Control.values())
                .filter(Control::isMove)
                .collect(Collectors.toUnmodifiableMap(
                        move -> move,
                        move -> keysOf(move).stream().filter(keeps::test).toList())));
    }

    public List<Integer> keysOf(Control control) {
        return keys.getOrDefault(control, List.of());
    }

    /** Returns the controls that a key is bound to. If there are several, only the first takes effect. */
    public List<Control> controlsOf(int key) {
        return Arrays.stream(Control.values())
                .filter(control -> keysOf(control).contains(key))
                .toList();
    }

    /** Returns the control for a key event, or empty if the key is unbound or is part of a menu shortcut. */
    Optional<Control> controlOf(KeyEvent event) {
        if (isShortcut(event)) {
            return Optional.empty();
        }
        return IntStream.concat(IntStream.of(KeyNames.codeOf(event)), LatinKeys.codeOf(event).stream())
                .boxed()
                .flatMap(code -> controlsOf(code).stream())
                .findFirst();
    }

    /** Returns true if Control, Alt or Meta is held, unless that modifier is itself bound to a control. */
    private boolean isShortcut(KeyEvent event) {
        return MODIFIERS.entrySet().stream()
                .anyMatch(modifier -> (event.getModifiersEx() & modifier.getValue()) != 0
                        && controlsOf(modifier.getKey()).isEmpty());
    }

    /** Returns the labels of all of a control's keys on the keyboard. */
    public String describe(Control control) {
        return labels(control).collect(Collectors.joining(Text.get("keys.separator")));
    }

    /** Returns the label of a control's first key on the keyboard. */
    public String shortLabel(Control control) {
        return labels(control).findFirst().orElse("");
    }

    private Stream<String> labels(Control control) {
        return keysOf(control).stream().filter(code -> !KeyNames.isPad(code)).map(KeyNames::label);
    }
}
