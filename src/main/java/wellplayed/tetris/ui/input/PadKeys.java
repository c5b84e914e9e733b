package wellplayed.tetris.ui.input;

import java.awt.KeyboardFocusManager;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import wellplayed.frame.Frames;
import wellplayed.tetris.ui.pad.Gamepads;
import wellplayed.tetris.ui.pad.PadButton;
import wellplayed.text.Text;
import wellplayed.widget.Stage;

/**
 * Turns gamepad buttons into key events. A component in {@linkplain #setRaw raw mode} gets each button's own code,
 * which can be bound like any key. Other components get navigation keys, such as the arrows, Enter and Escape.
 */
public final class PadKeys implements Gamepads.Listener {
    private static final String RAW = "wellplayed.rawPad";

    private static final String APART = "wellplayed.padsApart";

    private final Map<PadButton, Integer> sentAs = new EnumMap<>(PadButton.class);
    private final Stage stage;
    private final Runnable onDisconnected;

    /** Whether the last change went to a component that takes the pads apart, and so must not be sent a second time. */
    private boolean wentApart;

    private PadKeys(Stage stage, Runnable onDisconnected) {
        this.stage = stage;
        this.onDisconnected = onDisconnected;
    }

    /** Listens to all gamepads until the window closes, and shows a notice when one is connected or disconnected. */
    public static void listen(JFrame window, Stage stage, Runnable onDisconnected) {
        if (window.isDisplayable()) {
            Frames.onClosed(window, Gamepads.start(new PadKeys(stage, onDisconnected))::close);
        }
    }

    /** Sets whether a component gets the buttons' own codes instead of navigation keys. */
    public static void setRaw(JComponent component, boolean raw) {
        component.putClientProperty(RAW, raw);
    }

    /** Makes a component get each pad's buttons on their own, in events that {@link #padOf} can tell apart. */
    public static void setApart(JComponent component) {
        component.putClientProperty(APART, true);
    }

    /** Returns the number of the pad that an event comes from, or 0 if it is a key or does not say. */
    public static int padOf(KeyEvent event) {
        return event instanceof PadEvent fromPad ? fromPad.pad : 0;
    }

    private static boolean takesPadsApart(JComponent owner) {
        return owner.getClientProperty(APART) != null;
    }

    @Override
    public void changed(int pad, PadButton button, boolean down) {
        int kind = down ? KeyEvent.KEY_PRESSED : KeyEvent.KEY_RELEASED;
        SwingUtilities.invokeLater(() -> {
            wentApart = focusOwner().filter(PadKeys::takesPadsApart).isPresent();
            focusOwner()
                    .filter(owner -> wentApart)
                    .ifPresent(owner -> owner.dispatchEvent(new PadEvent(owner, kind, button, pad)));
        });
    }

    @Override
    public void pressed(PadButton button) {
        SwingUtilities.invokeLater(() -> focusOwner()
                .filter(owner -> !wentApart)
                .ifPresent(owner -> {
                    boolean raw = Boolean.TRUE.equals(owner.getClientProperty(RAW));
                    int code = raw ? KeyNames.codeOf(button) : menuKey(button, owner);
                    sentAs.put(button, code);
                    int modifiers = !raw && button == PadButton.LEFT_BUMPER ? InputEvent.SHIFT_DOWN_MASK : 0;
                    send(owner, KeyEvent.KEY_PRESSED, code, modifiers);
                }));
    }

    @Override
    public void released(PadButton button) {
        SwingUtilities.invokeLater(() -> Optional.ofNullable(sentAs.remove(button))
                .ifPresent(code -> focusOwner().ifPresent(owner -> send(owner, KeyEvent.KEY_RELEASED, code, 0))));
    }

    @Override
    public void connected(String name) {
        SwingUtilities.invokeLater(() -> stage.notice(Text.get("pad.connected", name)));
    }

    @Override
    public void disconnected() {
        SwingUtilities.invokeLater(() -> stage.notice(Text.get("pad.disconnected")));
        SwingUtilities.invokeLater(onDisconnected);
    }

    private static int menuKey(PadButton button, JComponent owner) {
        return switch (button) {
            case UP -> KeyEvent.VK_UP;
            case DOWN -> KeyEvent.VK_DOWN;
            case LEFT -> KeyEvent.VK_LEFT;
            case RIGHT -> KeyEvent.VK_RIGHT;
            case SOUTH ->
                owner instanceof JComboBox<?> box && !box.isPopupVisible() ? KeyEvent.VK_SPACE : KeyEvent.VK_ENTER;
            case EAST, START -> KeyEvent.VK_ESCAPE;
            case LEFT_BUMPER, RIGHT_BUMPER -> KeyEvent.VK_TAB;
            case LEFT_TRIGGER -> KeyEvent.VK_PAGE_DOWN;
            case RIGHT_TRIGGER -> KeyEvent.VK_PAGE_UP;
            case NORTH -> KeyEvent.VK_F10;
            case WEST, BACK -> KeyNames.codeOf(button);
        };
    }

    private static Optional<JComponent> focusOwner() {
        return KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner() instanceof JComponent owner
                ? Optional.of(owner)
                : Optional.empty();
    }

    private static void send(JComponent owner, int kind, int code, int modifiers) {
        owner.dispatchEvent(
                new KeyEvent(owner, kind, System.currentTimeMillis(), modifiers, code, KeyEvent.CHAR_UNDEFINED));
    }

    /** A button of one particular pad. */
    private static final class PadEvent extends KeyEvent {
        private final int pad;

        PadEvent(JComponent owner, int kind, PadButton button, int pad) {
            super(owner, kind, System.currentTimeMillis(), 0, KeyNames.codeOf(button), CHAR_UNDEFINED);
            this.pad = pad;
        }
    }
}
