package wellplayed.widget;

import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;

/**
 * Three rules for the focus in all our windows. A key that is still held from one control does not repeat into the next,
 * so that a hard drop cannot press the button of the sheet that follows it. The focus never stays behind a sheet,
 * where a closing menu would put it back, nor on a screen that was left while the focus was on its way there. And the focused control is scrolled to.
 */
final class FocusGuard implements KeyEventDispatcher {
    private static final Set<Integer> NAVIGATION =
            Set.of(KeyEvent.VK_TAB, KeyEvent.VK_UP, KeyEvent.VK_DOWN, KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT);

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
        // A key that is let go in another window is never seen to be released.
        manager.addPropertyChangeListener("focusedWindow", change -> guard.pressedOn.clear());
        manager.addPropertyChangeListener("focusOwner", change -> {
            if (change.getNewValue() instanceof JComponent owner && !(owner instanceof Scrollable)) {
                owner.scrollRectToVisible(new Rectangle(owner.getSize()));
            }
            if (change.getNewValue() != null) {
                SwingUtilities.invokeLater(() -> restoreFocus(manager));
            }
        });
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
            Component first = pressedOn.computeIfAbsent(event.getKeyCode(), key -> event.getComponent());
            boolean navigating = NAVIGATION.contains(event.getKeyCode()) && first instanceof AbstractButton;
            suppressing = first != event.getComponent() && !navigating;
        } else if (event.getID() == KeyEvent.KEY_RELEASED) {
            pressedOn.remove(event.getKeyCode());
            suppressing = false;
        }
        return suppressing;
    }
}
