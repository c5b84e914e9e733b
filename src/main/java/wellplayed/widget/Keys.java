package wellplayed.widget;

import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.event.ActionListener;
import java.util.Arrays;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import wellplayed.text.Text;

/** Creates key bindings, menus and menu items. */
public final class Keys {
    private Keys() {}

    /** Binds a key, in the syntax of {@link KeyStroke#getKeyStroke(String)}. It is off while a sheet covers it. */
    public static void bind(JComponent component, int condition, String stroke, Runnable action) {
        ActionListener unlessCovered = event -> {
            if (!(SwingUtilities.getAncestorOfClass(Stage.class, component) instanceof Stage stage
                    && stage.isCovered(component))) {
                action.run();
            }
        };
        component.registerKeyboardAction(unlessCovered, KeyStroke.getKeyStroke(stroke), condition);
    }

    /** Binds a key for as long as the focus is anywhere inside the component. */
    public static void bind(JComponent component, String stroke, Runnable action) {
        bind(component, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, stroke, action);
    }

    /** Binds a key for as long as the component itself has the focus. */
    public static void bindFocused(JComponent component, String stroke, Runnable action) {
        bind(component, JComponent.WHEN_FOCUSED, stroke, action);
    }

    /** Returns a key with the platform's shortcut modifier: Command on macOS, and Control elsewhere. */
    public static KeyStroke shortcut(int keyCode) {
        return KeyStroke.getKeyStroke(keyCode, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx());
    }

    /** Returns a menu whose mnemonic is its first letter. */
    public static JMenu menu(String textKey, JMenuItem... items) {
        JMenu menu = new JMenu(Text.get(textKey));
        menu.setMnemonic(menu.getText().charAt(0));
        Arrays.stream(items).forEach(menu::add);
        return menu;
    }

    public static JMenuItem item(String textKey, Runnable action) {
        return item(textKey, null, action);
    }

    /** Returns an item whose accelerator is the {@link #shortcut} of a key. */
    public static JMenuItem item(String textKey, int keyCode, Runnable action) {
        return item(textKey, shortcut(keyCode), action);
    }

    public static JMenuItem item(String textKey, @Nullable KeyStroke accelerator, Runnable action) {
        JMenuItem item = new JMenuItem(Text.get(textKey));
        item.setAccelerator(accelerator);
        item.addActionListener(event -> action.run());
        return item;
    }

    /** Runs an action whenever one of the bar's menus opens. */
    public static void onMenuOpened(JMenuBar bar, Runnable action) {
        bar.getSelectionModel().addChangeListener(event -> {
            if (bar.isSelected()) {
                action.run();
            }
        });
    }

    /**
     * Makes the arrow keys move the focus and Enter press a button, unless the focused control uses those keys. It also
     * makes every binding work under layouts without Latin letters.
     */
    static void addNavigation(JComponent root) {
        LatinKeys.install();
        KeyboardFocusManager focus = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        bind(root, "DOWN", focus::focusNextComponent);
        bind(root, "RIGHT", focus::focusNextComponent);
        bind(root, "UP", focus::focusPreviousComponent);
        bind(root, "LEFT", focus::focusPreviousComponent);
        bind(root, "ENTER", () -> {
            if (focus.getFocusOwner() instanceof AbstractButton button) {
                button.doClick(0);
            }
        });
    }
}
