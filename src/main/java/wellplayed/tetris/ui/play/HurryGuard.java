package wellplayed.tetris.ui.play;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.Timer;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.ui.input.GameKeys;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.widget.Keys;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/**
 * Keeps a result on the screen while the player is still pressing the keys of the game that has ended. It holds the
 * focus and swallows moves, from the keyboard and from a gamepad, until none has come for a while.
 */
final class HurryGuard extends JPanel {
    private static final int QUIET_MILLIS = 600;

    private HurryGuard() {}

    /** Guards a sheet. Afterwards the focus goes to its primary button, which Enter presses at any time. */
    static void protect(Sheet sheet, KeyMap keyMap, Consumer<Control> commands) {
        JButton main = sheet.primary().orElseThrow();
        HurryGuard guard = Widgets.named(new HurryGuard(), sheet.title());
        Timer quiet = new Timer(QUIET_MILLIS, event -> {
            sheet.focusing(main);
            if (guard.isFocusOwner()) {
                main.requestFocusInWindow();
            }
            guard.setFocusable(false);
        });
        quiet.setRepeats(false);
        quiet.start();
        GameKeys keys = new GameKeys(move -> quiet.restart(), move -> quiet.restart(), commands);
        keys.setKeyMap(keyMap);
        keys.listenTo(guard);
        Keys.bindFocused(guard, "ENTER", () -> main.doClick(0));
        guard.setPreferredSize(new Dimension());
        sheet.add(guard, BorderLayout.NORTH);
        sheet.focusing(guard);
    }

    /** Stops Space from pressing any button in a container. It is the usual hard drop, and Enter does as well. */
    static void ignoreSpace(Container container) {
        for (Component part : container.getComponents()) {
            if (part instanceof JButton button) {
                button.getInputMap().put(KeyStroke.getKeyStroke("SPACE"), "none");
            } else if (part instanceof Container inner) {
                ignoreSpace(inner);
            }
        }
    }
}
