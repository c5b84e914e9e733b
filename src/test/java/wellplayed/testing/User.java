package wellplayed.testing;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Image;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.StringSelection;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import wellplayed.store.DataFolder;
import wellplayed.widget.Sheet;

/** Someone at the window: real key presses and clicks, and eyes for what is on the screen. */
public final class User {
    private final Robot robot;
    private final Arrivals arrivals = new Arrivals();
    private JFrame window;

    public User() throws AWTException {
        robot = new Robot();
    }

    public Path home() {
        return DataFolder.locate();
    }

    /** Opens a window, and waits until it has the keys. */
    public <T extends JFrame> T open(Supplier<T> maker) {
        T frame = ask(() -> {
            T made = maker.get();
            made.setVisible(true);
            return made;
        });
        turnTo(frame);
        return frame;
    }

    /** Gives a window the focus, as a window manager would. */
    public void turnTo(JFrame frame) {
        window = frame;
        waitUntil("the window has the focus", () -> {
            if (!frame.isFocused()) {
                frame.toFront();
                Optional.ofNullable(frame.getMostRecentFocusOwner()).ifPresent(Component::requestFocus);
            }
            return frame.isFocused() && frame.getFocusOwner() != frame;
        });
        settle();
    }

    /** Closes the window with its shortcut. */
    public void quit() {
        shortcut(KeyEvent.VK_Q);
        waitUntil("the window has closed", () -> !window.isDisplayable());
        settle();
    }

    /** Reads or does something on the Swing thread. */
    public <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, SwingUtilities::invokeLater)
                .join();
    }

    public void waitUntil(String what, BooleanSupplier condition) {
        for (long end = System.nanoTime() + 12_000_000_000L; !ask(condition::getAsBoolean); robot.delay(10)) {
            if (System.nanoTime() > end) {
                throw new AssertionError("Waited in vain until " + what + ". The window shows " + ask(this::texts)
                        + ", and the focus is on " + focusOwner());
            }
        }
    }

    public void press(int... keys) {
        for (int key : keys) {
            send(() -> tap(key), KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED);
        }
    }

    public void keyDown(int key) {
        send(() -> robot.keyPress(key), KeyEvent.KEY_PRESSED);
    }

    public void keyUp(int key) {
        send(() -> robot.keyRelease(key), KeyEvent.KEY_RELEASED);
    }

    public void shortcut(int key) {
        chord(KeyEvent.VK_CONTROL, key);
    }

    /** Presses a key with a modifier. Their releases are not awaited, since the key may close the window. */
    public void chord(int modifier, int key) {
        Runnable both = () -> {
            robot.keyPress(modifier);
            tap(key);
            robot.keyRelease(modifier);
        };
        send(both, KeyEvent.KEY_PRESSED, KeyEvent.KEY_PRESSED);
    }

    private void tap(int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
    }

    /** Sends input, and waits until the window has handled the events with these ids. */
    private void send(Runnable input, int... ids) {
        arrivals.await(input, ids);
        settle();
    }

    /** Gets the clipboard on the Swing thread. On any other, AWT can deadlock with a window that sets up its drop target. */
    public Clipboard clipboard() {
        return ask(Toolkit.getDefaultToolkit()::getSystemClipboard);
    }

    /** Enters any text, in any script, by pasting it. */
    public void paste(String text) {
        clipboard().setContents(new StringSelection(text), null);
        shortcut(KeyEvent.VK_V);
    }

    /** Answers the file dialog that is opening. */
    public void chooseFile(Path file) {
        waitUntil(
                "the file dialog has the keys",
                () -> focusOwner() instanceof JTextField field
                        && SwingUtilities.getAncestorOfClass(JFileChooser.class, field) != null);
        paste(file.toString());
        press(KeyEvent.VK_ENTER);
        waitUntil(
                "the file dialog has closed",
                () -> Stream.of(window.getOwnedWindows()).noneMatch(Window::isVisible));
        turnTo(window);
    }

    public Component focusOwner() {
        return KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    }

    /** Clicks the control with this text or accessible name; of several, the one in front. */
    public void click(String name) {
        JComponent control = find(
                JComponent.class,
                part -> !(part instanceof JLabel || part instanceof Sheet)
                        && part.isEnabled()
                        && name.equals(part.getAccessibleContext().getAccessibleName()));
        click(control, ask(() -> {
            control.scrollRectToVisible(new Rectangle(control.getSize()));
            return new Point(control.getWidth() / 2, control.getHeight() / 2);
        }));
    }

    public void click(Component component, Point where) {
        drag(component, where, where);
    }

    public void drag(Component component, Point from, Point to) {
        Point origin = ask(component::getLocationOnScreen);
        robot.mouseMove(origin.x + from.x, origin.y + from.y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        for (int part = 1; part <= 10 && !from.equals(to); part++) {
            robot.mouseMove(
                    origin.x + from.x + (to.x - from.x) * part / 10, origin.y + from.y + (to.y - from.y) * part / 10);
            robot.delay(40);
        }
        send(() -> robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK), MouseEvent.MOUSE_RELEASED);
    }

    /** Waits for a component that is on the screen and passes the test. */
    public <T> T find(Class<T> type, Predicate<T> test) {
        Supplier<Optional<T>> search = () -> showing(window)
                .filter(type::isInstance)
                .map(type::cast)
                .filter(test)
                .findFirst();
        waitUntil(
                "the expected " + type.getSimpleName() + " shows",
                () -> search.get().isPresent());
        settle();
        return ask(search).orElseThrow();
    }

    /** Waits until some label, button, paragraph or table shows this text. */
    public void see(String text) {
        waitUntil("'" + text + "' shows", () -> texts().stream().anyMatch(shown -> shown.contains(text)));
        settle();
    }

    /** Returns the texts on the screen. Call it on the Swing thread. */
    public List<String> texts() {
        return window == null
                ? List.of()
                : showing(window)
                        .flatMap(User::textsOf)
                        .filter(Objects::nonNull)
                        .toList();
    }

    /** Returns the texts of a component and of its visible parts, whether or not it is in a window. */
    public static List<String> textsIn(Component root) {
        Stream<Component> parts =
                root instanceof Container container ? Stream.of(container.getComponents()) : Stream.of();
        return Stream.concat(
                        textsOf(root).filter(Objects::nonNull),
                        parts.filter(Component::isVisible).flatMap(part -> textsIn(part).stream()))
                .toList();
    }

    private static Stream<String> textsOf(Component part) {
        if (part instanceof JTable table) {
            return IntStream.range(0, Math.min(50, table.getRowCount()))
                    .mapToObj(row -> IntStream.range(0, table.getColumnCount())
                            .mapToObj(column -> String.valueOf(table.getValueAt(row, column)))
                            .collect(Collectors.joining(" | ")));
        }
        return Stream.of(
                part instanceof javax.swing.text.JTextComponent text
                        ? text.getText()
                        : part.getAccessibleContext() == null
                                ? null
                                : part.getAccessibleContext().getAccessibleName());
    }

    private static Stream<Component> showing(Component root) {
        Stream<Component> parts =
                root instanceof Container container ? Stream.of(container.getComponents()) : Stream.of();
        if (root instanceof Window owner) {
            parts = Stream.concat(Stream.of(owner.getOwnedWindows()), parts);
        }
        return root.isShowing() ? Stream.concat(Stream.of(root), parts.flatMap(User::showing)) : Stream.of();
    }

    /** Returns the window as it is on the screen, pixel for pixel. */
    public BufferedImage look() {
        Rectangle area =
                window == null ? new Rectangle(Toolkit.getDefaultToolkit().getScreenSize()) : window.getBounds();
        List<Image> sizes = robot.createMultiResolutionScreenCapture(area).getResolutionVariants();
        return (BufferedImage) sizes.get(sizes.size() - 1);
    }

    public void screenshot(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        ImageIO.write(look(), "png", file.toFile());
    }

    /** Lets time pass, to show that something does not happen. */
    public void idle(int millis) {
        robot.delay(millis);
    }

    /** Lets the events so far arrive. Robot's own wait never finds the queue idle while the game's timer runs. */
    private void settle() {
        for (int round = 0; round < 2; round++) {
            Toolkit.getDefaultToolkit().sync();
            robot.delay(8);
            ask(() -> true);
        }
    }
}
