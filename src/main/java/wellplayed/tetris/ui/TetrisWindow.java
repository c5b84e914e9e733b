package wellplayed.tetris.ui;

import java.awt.Dimension;
import java.awt.event.KeyEvent;
import javax.swing.ButtonGroup;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Hardness;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.screen.ControlsSheet;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.LeaderboardSheet;
import wellplayed.tetris.ui.screen.Preferences;
import wellplayed.theme.Frames;
import wellplayed.theme.Keys;
import wellplayed.theme.Text;
import wellplayed.theme.Theme;

/** The window: it creates the game and the display, houses the display, and owns the menus. */
public class TetrisWindow extends JFrame {
    private static final Dimension SIZE = new Dimension(880, 780);

    static {
        Theme.install(); // Before the frame's own parts are made, which would load Swing's default look in vain.
    }

    private final Desk desk;
    private final TetrisDisplay display;
    private final Session session;

    /** Makes the window, on the player's own data. Like all of Swing, it must be made on the Swing thread. */
    public TetrisWindow() {
        this(Launch.usual());
    }

    /** Makes a window that opens in another way. Internal. */
    @SuppressWarnings("this-escape")
    public TetrisWindow(Launch launch) {
        super(Text.get("window.title"));

        desk = new Desk(launch.dataFolder());
        display = new TetrisDisplay(new TetrisGame());
        session = new Session(desk, display);
        desk.stage().show(display);
        setJMenuBar(createMenus(launch));
        Frames.dress(this, desk.stage(), SIZE);
        Frames.onFocusLost(this, session::pause);
        Frames.onEnd(this, session::close);
        session.open(launch.game());
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> new TetrisWindow().setVisible(true));
    }

    public TetrisDisplay getDisplay() {
        return display;
    }

    private JMenuBar createMenus(Launch launch) {
        JMenuBar bar = new JMenuBar();
        bar.add(Keys.menu(
                "menu.game",
                Keys.item("menu.new", Keys.shortcut(KeyEvent.VK_N), session::newGame),
                createHardnessMenu(),
                Keys.item("menu.save", Keys.shortcut(KeyEvent.VK_S), session::save),
                Keys.item("menu.load", Keys.shortcut(KeyEvent.VK_O), session::load),
                Keys.item("menu.leaderboard", Keys.shortcut(KeyEvent.VK_L), this::showLeaderboard),
                Keys.item("menu.quit", Keys.shortcut(KeyEvent.VK_Q), this::dispose)));
        bar.add(Keys.menu("menu.help", Keys.item("menu.controls", KeyStroke.getKeyStroke("F1"), this::showControls)));
        launch.faceUp()
                .ifPresent(faceUp -> bar.getMenu(0)
                        .insert(
                                Keys.item(
                                        "menu.faceup",
                                        Keys.shortcut(KeyEvent.VK_F),
                                        () -> faceUp.accept(desk.workshop())),
                                bar.getMenu(0).getItemCount() - 1));
        Keys.onMenuOpened(bar, session::pause);
        return bar;
    }

    private JMenu createHardnessMenu() {
        JMenu menu = new JMenu(Text.get("menu.hardness"));
        ButtonGroup group = new ButtonGroup();
        for (Hardness hardness : Hardness.values()) {
            JMenuItem item = menu.add(new JRadioButtonMenuItem(Text.of("hardness", hardness, hardness.level())));
            item.setAccelerator(Keys.shortcut(KeyEvent.VK_1 + hardness.ordinal()));
            item.addActionListener(event -> startAt(hardness));
            group.add(item);
            desk.settings().follow(() -> item.setSelected(desk.settings().get(Preferences.HARDNESS) == hardness));
        }
        return menu;
    }

    private void startAt(Hardness hardness) {
        desk.settings().set(Preferences.HARDNESS, hardness);
        session.newGame();
    }

    private void showLeaderboard() {
        session.pause();
        LeaderboardSheet.open(desk, display.getGame().getSetup().mode(), 0);
    }

    private void showControls() {
        session.pause();
        desk.stage().open(ControlsSheet.of(KeyMap.DEFAULT));
    }
}
