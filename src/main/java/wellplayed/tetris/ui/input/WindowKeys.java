package wellplayed.tetris.ui.input;

import java.awt.KeyEventPostProcessor;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import javax.swing.JFrame;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;
import wellplayed.frame.Frames;

/** Catches the key events that no component has consumed, so that commands such as mute work on every screen. */
public final class WindowKeys {
    private WindowKeys() {}

    /** Passes those events to {@code keys} until the window closes. In a text field, only function keys are passed. */
    public static void listen(JFrame window, GameKeys keys) {
        KeyboardFocusManager manager = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        KeyEventPostProcessor processor = event -> {
            boolean ours = SwingUtilities.getWindowAncestor(event.getComponent()) == window
                    && !((event.getComponent() instanceof javax.swing.text.JTextComponent && !isFunctionKey(event))
                            || event.getComponent() instanceof JRootPane);
            if (event.getID() == KeyEvent.KEY_RELEASED) {
                keys.keyReleased(event);
            } else if (event.getID() == KeyEvent.KEY_PRESSED && ours && !event.isConsumed()) {
                keys.keyPressed(event);
            }
            return false;
        };
        manager.addKeyEventPostProcessor(processor);
        Frames.onFocusLost(window, () -> keys.focusLost(new FocusEvent(window, FocusEvent.FOCUS_LOST)));
        Frames.onClosed(window, () -> manager.removeKeyEventPostProcessor(processor));
    }

    private static boolean isFunctionKey(KeyEvent event) {
        return event.getKeyCode() >= KeyEvent.VK_F1 && event.getKeyCode() <= KeyEvent.VK_F12;
    }
}
