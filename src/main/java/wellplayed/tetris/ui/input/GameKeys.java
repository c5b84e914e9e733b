package wellplayed.tetris.ui.input;

import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import wellplayed.tetris.play.Control;

/** Turns a component's key events into controls, and reports each press and each release once. */
public final class GameKeys extends KeyAdapter implements FocusListener {
    private final Map<Key, Control> down = new HashMap<>();
    private final Consumer<Control> onPress;
    private final Consumer<Control> onRelease;
    private Consumer<Control> onCommand;
    private KeyMap keyMap = KeyMap.DEFAULT;

    /** Presses of moves go to {@code onPress}. Presses of other controls, such as pause, go to {@code onCommand}. */
    public GameKeys(Consumer<Control> onPress, Consumer<Control> onRelease, Consumer<Control> onCommand) {
        this.onCommand = onCommand;
        this.onPress = onPress;
        this.onRelease = onRelease;
    }

    /** Makes a component send every key and gamepad button to the game, including Tab. */
    public void listenTo(JComponent board) {
        board.addKeyListener(this);
        board.addFocusListener(this);
        prepare(board);
    }

    /** Makes a component receive every key and gamepad button, for a listener that passes them on. */
    public static void prepare(JComponent board) {
        board.setFocusable(true);
        board.setFocusTraversalKeysEnabled(false);
        board.enableInputMethods(false);
        PadKeys.setRaw(board, true);
    }

    public void setCommands(Consumer<Control> onCommand) {
        this.onCommand = onCommand;
    }

    /** Presses and releases a control, as a click on its button does. */
    public void tap(Control control) {
        press(control);
        releaseUnlessDown(control);
    }

    private void press(Control control) {
        (control.isMove() ? onPress : onCommand).accept(control);
    }

    public void setKeyMap(KeyMap keyMap) {
        this.keyMap = keyMap;
    }

    /** Reports a press, unless it is the auto-repeat of a key that is already down. */
    @Override
    public void keyPressed(KeyEvent event) {
        releaseLostShifts(event);
        keyMap.controlOf(event).ifPresent(control -> {
            event.consume();
            if (down.putIfAbsent(Key.of(event), control) == null) {
                press(control);
            }
        });
    }

    /** Reports a release, unless another key for the same control is still down. */
    @Override
    public void keyReleased(KeyEvent event) {
        Control control = down.remove(Key.of(event));
        if (control != null) {
            event.consume();
            releaseUnlessDown(control);
        }
    }

    private void releaseUnlessDown(Control control) {
        if (!down.containsValue(control)) {
            onRelease.accept(control);
        }
    }

    /** When both Shift keys were down, Windows reports only one release. The next key shows that both are up. */
    private void releaseLostShifts(KeyEvent event) {
        if (event.getKeyCode() == KeyEvent.VK_SHIFT || event.isShiftDown() || KeyNames.isPad(event.getKeyCode())) {
            return;
        }
        for (int side : List.of(KeyEvent.KEY_LOCATION_LEFT, KeyEvent.KEY_LOCATION_RIGHT)) {
            Optional.ofNullable(down.remove(new Key(KeyEvent.VK_SHIFT, side))).ifPresent(this::releaseUnlessDown);
        }
    }

    /** Releases all held keys, since their release events will go to another component. */
    @Override
    public void focusLost(FocusEvent event) {
        List<Control> controls = List.copyOf(down.values());
        down.clear();
        controls.forEach(onRelease);
    }

    @Override
    public void focusGained(FocusEvent event) {}

    /** One key of the keyboard. The left and the right Shift have the same code, and differ in their location. */
    private record Key(int code, int location) {
        static Key of(KeyEvent event) {
            return new Key(KeyNames.codeOf(event), event.getKeyLocation());
        }
    }
}
