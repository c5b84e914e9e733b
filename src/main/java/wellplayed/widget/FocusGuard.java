package wellplayed.widget;

import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.beans.PropertyChangeListener;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/**
 * Enforces four focus rules in every window. First, a key that is held while the focus moves does not auto-repeat into
 * the new control, so a hard drop cannot press a button on the sheet that opens next. Second, the focus never stays
 * behind a sheet (where a closing menu would put it) or on a screen that is no longer shown. Third, the focused control
 * is scrolled into view. Fourth, a window that has the focus does not stay without a focused control.
 */
final class FocusGuard implements KeyEventDispatcher {
    private static final Set<Integer> NAVIGATION =
            Set.of(KeyEvent.VK_TAB, KeyEvent.VK_UP, KeyEvent.VK_DOWN, KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT);

    /** The focus passes from one control to the next in far less time than this. */
    private static final int STALL_MILLIS = 1000;

    private static boolean installed;

    private final Map<Integer, Component> pressedOn = new HashMap<>();
    private boolean suppressing;

    private FocusGuard() {}

    static void install() {
        if (installed) {
            return;
        }
        installed = true;
        FocusGuard guard = new FocusGuard();
        KeyboardFocusManager manager = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        manager.addKeyEventDispatcher(guard);
        // No release event arrives for a key that is released in another window.
        manager.addPropertyChangeListener("focusedWindow", change -> guard.pressedOn.clear());
        Timer stall = new Timer(STALL_MILLIS, event -> endStall(manager));
        PropertyChangeListener watchForStall = change -> {
            // In a stall, AWT may still name a removed control as the focus owner, but not as the permanent one.
            if (manager.getFocusedWindow() != null && manager.getPermanentFocusOwner() == null) {
                stall.restart();
            } else {
                stall.stop();
            }
        };
        manager.addPropertyChangeListener("focusedWindow", watchForStall);
        manager.addPropertyChangeListener("permanentFocusOwner", watchForStall);
        manager.addPropertyChangeListener("focusOwner", change -> {
            if (change.getNewValue() instanceof JComponent owner && !(owner instanceof Scrollable)) {
                owner.scrollRectToVisible(new Rectangle(owner.getSize()));
            }
            if (change.getNewValue() != null) {
                SwingUtilities.invokeLater(() -> restoreFocus(manager));
            }
        });
    }

    /**
     * When screens change in quick succession, AWT can lose the event that completes a request for the focus. It then holds
     * back every later request and every key, for good. Posting that event lets it go on.
     */
    private static void endStall(KeyboardFocusManager manager) {
        if (manager.getFocusedWindow() instanceof JFrame frame && frame.getContentPane() instanceof Stage stage) {
            stage.takeFocus();
            frame.getToolkit().getSystemEventQueue().postEvent(new FocusEvent(frame, FocusEvent.FOCUS_GAINED));
        }
    }

    private static void restoreFocus(KeyboardFocusManager manager) {
        Component owner = manager.getFocusOwner();
        if (owner != null
                && manager.getFocusedWindow() instanceof JFrame frame
                && frame.getContentPane() instanceof Stage stage
                && (!owner.isShowing() || stage.isCovered(owner))) {
            stage.takeFocus();
        }
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_PRESSED) {
            Component first = pressedOn.computeIfAbsent(keyOf(event), key -> event.getComponent());
            boolean navigating = NAVIGATION.contains(event.getKeyCode()) && first instanceof AbstractButton;
            suppressing = first != event.getComponent() && !navigating;
        } else if (event.getID() == KeyEvent.KEY_RELEASED) {
            pressedOn.remove(keyOf(event));
            suppressing = false;
        }
        return suppressing;
    }

    /** On X11, the letters of other alphabets have only an extended code. */
    private static int keyOf(KeyEvent event) {
        return event.getKeyCode() == KeyEvent.VK_UNDEFINED ? event.getExtendedKeyCode() : event.getKeyCode();
    }
}
