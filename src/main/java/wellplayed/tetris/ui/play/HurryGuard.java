package wellplayed.tetris.ui.play;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.Timer;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.ui.input.GameKeys;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.widget.Keys;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/**
 * Keeps a result on the screen while the player is still pressing the keys and buttons of the game that has ended. It
 * swallows moves from the keyboard and a gamepad, and a run of clicks, until none has come for a while.
 */
public final class HurryGuard {
    private static final Duration QUIET = Duration.ofMillis(600);

    private final Stage stage;
    private long lastClick = System.nanoTime() - QUIET.toNanos();

    /** Watches the clicks on a board and on its buttons. */
    HurryGuard(Stage stage, JComponent board) {
        this.stage = stage;
        Stream.concat(Stream.of(board), Stream.of(board.getComponents()))
                .forEach(part -> onPress(part, () -> lastClick = System.nanoTime()));
    }

    /** Guards a sheet. Afterwards the focus goes to its primary button, which Enter presses at any time. */
    void protect(Sheet sheet, KeyMap keyMap, Consumer<Control> commands) {
        JButton main = sheet.primary().orElseThrow();
        JPanel keyTrap = Widgets.named(new JPanel(), sheet.title());
        JPanel clickTrap = Widgets.clear(new BorderLayout());
        Timer quiet = new Timer((int) QUIET.toMillis(), event -> {
            sheet.focusing(main);
            if (keyTrap.isFocusOwner()) {
                main.requestFocusInWindow();
            }
            keyTrap.setFocusable(false);
            stage.remove(clickTrap);
        });
        quiet.setRepeats(false);
        quiet.start();

        GameKeys keys = new GameKeys(move -> quiet.restart(), move -> quiet.restart(), commands);
        keys.setKeyMap(keyMap);
        keys.listenTo(keyTrap);
        Keys.bindFocused(keyTrap, "ENTER", () -> main.doClick(0));
        keyTrap.setPreferredSize(new Dimension());
        sheet.add(keyTrap, BorderLayout.NORTH);
        sheet.focusing(keyTrap);

        if (System.nanoTime() - lastClick < QUIET.toNanos()) {
            onPress(clickTrap, quiet::restart);
            clickTrap.setSize(stage.getSize());
            stage.add(clickTrap, JLayeredPane.DRAG_LAYER);
        }
    }

    private static void onPress(Component component, Runnable action) {
        component.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                action.run();
            }
        });
    }

    /** Stops Space from pressing any button in a container, because it is the usual hard drop. Enter still does. */
    public static void ignoreSpace(Container container) {
        for (Component part : container.getComponents()) {
            if (part instanceof JButton button) {
                button.getInputMap().put(KeyStroke.getKeyStroke("SPACE"), "none");
            } else if (part instanceof Container inner) {
                ignoreSpace(inner);
            }
        }
    }
}
