package wellplayed.testing;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_B;
import static java.awt.event.KeyEvent.VK_C;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.Timer;

/** The window tests look at the result of a click or a key at once, so {@link User} must not return before it. */
class UserIT {
    private final List<String> seen = new CopyOnWriteArrayList<>();

    @WindowTest
    void lateInputHasActedBeforeTheUserGoesOn(User user) {
        user.open(this::window);
        Toolkit.getDefaultToolkit().getSystemEventQueue().push(new LateQueue());

        user.click("Here");
        assertThat(seen).endsWith("click");
        user.shortcut(VK_A);
        assertThat(seen).contains("A down");
        user.press(VK_B);
        assertThat(seen).endsWith("B down", "B up");
        user.keyDown(VK_C);
        assertThat(seen).endsWith("C down");
        user.keyUp(VK_C);
        assertThat(seen).endsWith("C up");
    }

    private JFrame window() {
        JButton button = new JButton("Here");
        button.addActionListener(event -> seen.add("click"));
        button.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                seen.add(KeyEvent.getKeyText(event.getKeyCode()) + " down");
            }

            @Override
            public void keyReleased(KeyEvent event) {
                seen.add(KeyEvent.getKeyText(event.getKeyCode()) + " up");
            }
        });
        JFrame frame = new JFrame();
        frame.add(button);
        frame.pack();
        return frame;
    }

    /** Hands on one event of the mouse or the keyboard at a time, and late, as a busy machine does. */
    private static final class LateQueue extends EventQueue {
        private static final int MILLIS_PER_EVENT = 60;

        private final Queue<AWTEvent> late = new ArrayDeque<>();

        LateQueue() {
            new Timer(MILLIS_PER_EVENT, tick -> Optional.ofNullable(late.poll()).ifPresent(super::dispatchEvent))
                    .start();
        }

        @Override
        protected void dispatchEvent(AWTEvent event) {
            if (event instanceof InputEvent) {
                late.add(event);
            } else {
                super.dispatchEvent(event);
            }
        }
    }
}
