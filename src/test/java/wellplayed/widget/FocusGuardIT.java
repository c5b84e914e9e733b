package wellplayed.widget;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;

class FocusGuardIT {
    @WindowTest
    void keysWorkAgainAfterAwtHasLostAFocusEvent(User user) {
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        user.press(KeyEvent.VK_ENTER);
        user.waitUntil("the game runs", () -> !display.isPaused() && display.isFocusOwner());

        LosingQueue queue = new LosingQueue();
        user.ask(() -> {
            Toolkit.getDefaultToolkit().getSystemEventQueue().push(queue);
            KeyboardFocusManager.getCurrentKeyboardFocusManager().clearGlobalFocusOwner();
            return display.requestFocusInWindow();
        });
        user.waitUntil("the event has been lost", () -> queue.hasLostOne);

        user.waitUntil("the board has the focus again", display::isFocusOwner);
        user.press(KeyEvent.VK_SPACE);
        user.waitUntil("the key has acted", () -> display.getGame().getTally().bricks() == 1);
    }

    /** Drops the first event that would give a component the focus. */
    private static final class LosingQueue extends EventQueue {
        boolean hasLostOne;

        @Override
        protected void dispatchEvent(AWTEvent event) {
            if (hasLostOne || event.getID() != FocusEvent.FOCUS_GAINED) {
                super.dispatchEvent(event);
            } else {
                hasLostOne = true;
            }
        }
    }
}
