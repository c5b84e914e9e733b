package wellplayed.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Point;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.WindowEvent;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JSlider;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wellplayed.cli.Launches;
import wellplayed.testing.User;
import wellplayed.testing.VirtualScreen;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.net.Loopback;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.widget.Later;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;

/**
 * Throws random keys, clicks, menu items and window events at a real window, and then looks for what is left behind. The
 * events go straight into Swing's queue, since a robot would take hours.
 */
@Command(name = "soak", description = "Makes random key, menu and window actions on all screens. It needs openbox.")
public final class Soak implements Callable<Integer> {
    private static final int CHECKS = 10;

    /** So many actions are queued at once, which spares most of the painting between them. */
    private static final int BURST = 10;

    private static final int[] STEERING = {
        KeyEvent.VK_LEFT,
        KeyEvent.VK_RIGHT,
        KeyEvent.VK_DOWN,
        KeyEvent.VK_UP,
        KeyEvent.VK_Z,
        KeyEvent.VK_A,
        KeyEvent.VK_C,
        KeyEvent.VK_SPACE
    };
    private static final int[] OTHER_KEYS = {
        KeyEvent.VK_ENTER, KeyEvent.VK_ESCAPE, KeyEvent.VK_TAB, KeyEvent.VK_P, KeyEvent.VK_N, KeyEvent.VK_R,
                KeyEvent.VK_H, KeyEvent.VK_M,
        KeyEvent.VK_U, KeyEvent.VK_F2, KeyEvent.VK_EQUALS, KeyEvent.VK_DELETE, KeyEvent.VK_COMMA, KeyEvent.VK_1,
                KeyEvent.VK_END, KeyEvent.VK_F11
    };

    @Option(names = "--actions", description = "Default: ${DEFAULT-VALUE}.")
    int actions = 1_000_000;

    @Option(names = "--seed", description = "Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    private final Random random = new Random();
    private final Set<Integer> down = new HashSet<>();
    private final Set<String> seen = new TreeSet<>();
    private TetrisWindow window;
    private User user;

    @Override
    public Integer call() throws Exception {
        // Without a window manager the window soon loses the focus for good. AWT then keeps every request for it.
        VirtualScreen screen = new VirtualScreen(720, 600);
        Process manager = screen.command(Tools.scratch(), List.of("openbox")).start();
        try {
            Tools.runOn(screen, List.of(), Soak.class, "" + actions, "" + seed);
        } finally {
            manager.destroy();
        }
        return 0;
    }

    public static void main(String[] args) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Soak soak = new Soak();
        soak.random.setSeed(Long.parseLong(args[1]));
        soak.run(new User(), Integer.parseInt(args[0]));
        System.exit(0);
    }

    /** The first checks see screens open for the first time, so growth is measured from the first half of them. */
    void run(User newUser, int count) throws Exception {
        user = newUser;
        Loopback.hostOnlyHere(user.home());
        window = user.open(() -> new TetrisWindow(Launches.withFaceUp(user.home())));
        List<long[]> footprints = new ArrayList<>();
        for (int check = 1; check <= CHECKS; check++) {
            for (int i = 0; i < count / CHECKS; i++) {
                CountDownLatch begun = new CountDownLatch(1);
                SwingUtilities.invokeLater(() -> {
                    begun.countDown(); // An action may open a dialog, which only a later one closes.
                    act();
                });
                if (i % BURST == BURST - 1) {
                    assertThat(begun.await(30, TimeUnit.SECONDS))
                            .as("the window answers")
                            .isTrue();
                }
            }
            requireNoStuckKey();
            footprints.add(footprint());
            System.out.printf(
                    "%d actions: %d kB live, %d threads%n",
                    count / CHECKS * check,
                    footprints.get(check - 1)[0],
                    footprints.get(check - 1)[1]);
        }
        System.out.println("Came by: " + seen);
        // Readings rise and fall by several megabytes from one check to the next, so one alone is a poor baseline.
        long earlierHeap = footprints.stream()
                .limit(CHECKS / 2)
                .mapToLong(footprint -> footprint[0])
                .max()
                .orElseThrow();
        assertThat(footprints.get(CHECKS - 1)[0]).as("the live heap in kB").isLessThan(earlierHeap + 3000);
        assertThat(footprints.get(CHECKS - 1)[1])
                .as("threads")
                .isLessThan(footprints.get(CHECKS / 2 - 1)[1] + 3);
    }

    private void act() {
        Window front = Stream.of(Window.getWindows())
                .filter(Window::isShowing)
                .reduce((first, last) -> last)
                .orElseThrow();
        int roll = random.nextInt(1000);
        if (front instanceof Dialog || (front != window && front instanceof JFrame && roll < 10)) {
            seen.add(front.getClass().getSimpleName());
            front.dispatchEvent(new WindowEvent(front, WindowEvent.WINDOW_CLOSING));
        } else if (!front.isFocused() && roll > 900) {
            activate(front);
        } else {
            actOn(front, roll);
        }
    }

    private void actOn(Window front, int roll) {
        if (roll < 3) {
            window.setSize(640 + random.nextInt(60), 520 + random.nextInt(40));
        } else if (roll < 5) {
            Stream.of(window.getWindowFocusListeners())
                    .forEach(listener ->
                            listener.windowLostFocus(new WindowEvent(window, WindowEvent.WINDOW_LOST_FOCUS)));
        } else if (roll < 8 && front instanceof JFrame frame) {
            anyOf(menuItems(frame));
        } else if (roll < 30) {
            anyOf(controls(front));
        } else {
            key(
                    front,
                    roll < 45
                            ? OTHER_KEYS[random.nextInt(OTHER_KEYS.length)]
                            : STEERING[random.nextInt(STEERING.length)]);
        }
    }

    private static Stream<Component> menuItems(JFrame frame) {
        return Stream.of(frame.getJMenuBar().getComponents())
                .flatMap(menu -> Stream.of(((JMenu) menu).getMenuComponents()))
                .flatMap(item -> item instanceof JMenu inner ? Stream.of(inner.getMenuComponents()) : Stream.of(item))
                .filter(JMenuItem.class::isInstance);
    }

    /** Does what a click on the window would. */
    private static boolean activate(Window front) {
        front.toFront();
        front.requestFocus();
        if (front instanceof JFrame frame && frame.getContentPane() instanceof Stage stage) {
            Later.run(20, stage::takeFocus);
        }
        return true;
    }

    /** Returns what a mouse could reach: the parts of the sheet in front, if there is one. */
    private Stream<Component> controls(Window front) {
        Component root = front instanceof JFrame frame && frame.getContentPane() instanceof Stage stage
                ? stage.sheet().<Component>map(sheet -> sheet).orElse(stage.screen())
                : front;
        parts(root)
                .filter(part -> part instanceof Sheet
                        || part.getClass().getName().matches(".*(View|Bar|Editor|Table)")
                                && part.getClass().getName().startsWith("wellplayed"))
                .forEach(part -> seen.add(
                        part instanceof Sheet sheet
                                ? sheet.title()
                                : part.getClass().getSimpleName()));
        return parts(root);
    }

    private static Stream<Component> parts(Component root) {
        Stream<Component> inner =
                root instanceof Container container ? Stream.of(container.getComponents()) : Stream.of();
        return root.isShowing() ? Stream.concat(Stream.of(root), inner.flatMap(Soak::parts)) : Stream.of();
    }

    /** No text is ever typed or pasted, so no outside bot is started and no address is joined. Hosting stays on loopback. */
    private void anyOf(Stream<Component> parts) {
        List<Component> usable = parts.filter(Component::isEnabled)
                .filter(part -> part instanceof JSlider
                        || (part instanceof JComboBox<?>
                                && !"Listen on"
                                        .equals(part.getAccessibleContext().getAccessibleName()))
                        || part instanceof TetrisDisplay
                        || (part instanceof AbstractButton button && !"Quit".equals(button.getText())))
                .toList();
        Component part = usable.isEmpty() ? null : usable.get(random.nextInt(usable.size()));
        if (part instanceof AbstractButton button) {
            button.doClick(0);
        } else if (part instanceof JSlider slider) {
            slider.setValue(slider.getMinimum() + random.nextInt(slider.getMaximum() - slider.getMinimum() + 1));
        } else if (part instanceof JComboBox<?> box) {
            box.setSelectedIndex(random.nextInt(box.getItemCount()));
        } else if (part != null) {
            Point at = new Point(
                    random.nextInt(Math.max(1, part.getWidth())), random.nextInt(Math.max(1, part.getHeight())));
            for (int kind : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
                part.dispatchEvent(new MouseEvent(part, kind, 0, 0, at.x, at.y, 1, false, MouseEvent.BUTTON1));
            }
        }
    }

    /** Presses a key that is up, and releases one that is down. */
    private void key(Window front, int code) {
        boolean press = down.add(code) || !down.remove(code);
        Component target = Objects.requireNonNullElse(user.focusOwner(), front);
        target.dispatchEvent(new KeyEvent(
                target,
                press ? KeyEvent.KEY_PRESSED : KeyEvent.KEY_RELEASED,
                System.currentTimeMillis(),
                0,
                code,
                KeyEvent.CHAR_UNDEFINED));
    }

    /** With every key up, nothing may steer the brick of a new practice game. */
    private void requireNoStuckKey() {
        user.ask(() -> {
            List.copyOf(down).forEach(code -> key(window, code));
            MenuSelectionManager.defaultManager().clearSelectedPath();
            Stream.of(Window.getWindows()).filter(other -> other != window).forEach(Window::dispose);
            return true;
        });
        user.idle(1000);
        user.ask(() -> {
            Stream.of(Window.getWindows()).filter(other -> other != window).forEach(Window::dispose);
            menuItems(window)
                    .filter(item -> "Practise this position".equals(((JMenuItem) item).getText()))
                    .forEach(item -> ((JMenuItem) item).doClick(0));
            return true;
        });
        user.idle(800);
        assertThat(user.ask(() -> window.getDisplay().isPaused())).isFalse();
        List<String> moves = new ArrayList<>();
        user.ask(() -> window.getDisplay().getGame().getLog().copy())
                .forEachRun((code, count) -> moves.add(Move.kind(code) < TetrisGame.TICK ? "steered" : "other"));
        assertThat(moves).isNotEmpty().doesNotContain("steered");
    }

    /** Idle threads end after five seconds. */
    private long[] footprint() {
        user.idle(5000);
        System.gc();
        return new long[] {
            ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024,
            ManagementFactory.getThreadMXBean().getThreadCount()
        };
    }
}
