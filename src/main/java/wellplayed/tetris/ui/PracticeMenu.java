package wellplayed.tetris.ui;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.play.Drill;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.PracticeSheets;
import wellplayed.theme.Keys;

/** The menu that offers the practice room's tools to the keyboard. */
final class PracticeMenu {
    private final PracticeRoom room;
    private final Session session;
    private final List<JMenuItem> tools = new ArrayList<>();

    private PracticeMenu(Screens screens) {
        room = screens.practice();
        session = screens.session();
    }

    static JMenu create(Desk desk, Screens screens, TetrisDisplay display) {
        PracticeMenu items = new PracticeMenu(screens);
        PracticeRoom room = items.room;
        // macOS redoes with Shift and the undo key, and the other platforms with Y.
        KeyStroke shiftZ = KeyStroke.getKeyStroke(
                KeyEvent.VK_Z, Keys.shortcut(KeyEvent.VK_Z).getModifiers() | InputEvent.SHIFT_DOWN_MASK);
        JMenuItem redo = items.tool("practice.redo", shiftZ, room::redo);
        display.registerKeyboardAction(
                event -> redo.doClick(0), Keys.shortcut(KeyEvent.VK_Y), JComponent.WHEN_IN_FOCUSED_WINDOW);
        JMenu menu = Keys.menu(
                "mode.practice",
                Keys.item(
                        "practice.fromHere",
                        Keys.shortcut(KeyEvent.VK_P),
                        () -> room.enter(Drill.of(screens.shownPosition()))),
                Keys.item("practice.positions", Keys.shortcut(KeyEvent.VK_B), () -> {
                    screens.session().pause();
                    PracticeSheets.choose(desk, room::enter);
                }),
                items.tool("practice.keep", Keys.shortcut(KeyEvent.VK_D), () -> {
                    screens.session().pause();
                    desk.stage().open(PracticeSheets.keep(desk, display.getGame()));
                }));
        menu.addSeparator();
        Stream.of(
                        items.tool("practice.undo", Keys.shortcut(KeyEvent.VK_Z), room::undo),
                        redo,
                        items.tool("practice.retry", Keys.shortcut(KeyEvent.VK_R), room::retry),
                        items.tool("practice.newQueue", Keys.shortcut(KeyEvent.VK_K), room::retryWithNewQueue),
                        items.tool("practice.bricks", Keys.shortcut(KeyEvent.VK_U), room::askForBricks),
                        items.tool("practice.cursor", Keys.shortcut(KeyEvent.VK_E), room::useCursor),
                        items.tool("practice.mirror", Keys.shortcut(KeyEvent.VK_I), room::mirror),
                        items.tool("practice.gravity", Keys.shortcut(KeyEvent.VK_T), room::toggleGravity),
                        items.tool("practice.perfect", Keys.shortcut(KeyEvent.VK_W), room::perfectClear),
                        items.tool("control.up", null, room::stepUp),
                        items.tool("practice.empty", null, room::emptyWell),
                        items.tool("practice.rules", null, room::switchRules),
                        items.tool("practice.previous", KeyStroke.getKeyStroke("PAGE_UP"), () -> room.turnPage(-1)),
                        items.tool("practice.next", KeyStroke.getKeyStroke("PAGE_DOWN"), () -> room.turnPage(1)))
                .forEach(menu::add);
        room.bar()
                .addHierarchyListener(event ->
                        items.tools.forEach(tool -> tool.setEnabled(room.bar().isShowing())));
        return menu;
    }

    /** Returns an item that works only while a practice game is in front. */
    private JMenuItem tool(String key, @Nullable KeyStroke accelerator, Runnable action) {
        JMenuItem item = Keys.item(key, accelerator, () -> {
            if (session.isInFront()) {
                action.run();
            }
        });
        item.setEnabled(false);
        tools.add(item);
        return item;
    }
}
