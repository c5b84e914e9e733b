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
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.records.Snapshot;
import wellplayed.tetris.rules.Hardness;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.input.GameKeys;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.input.WindowKeys;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.GameFiles;
import wellplayed.tetris.ui.screen.Preferences;
import wellplayed.theme.Crashes;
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
    private final Screens screens;
    private final Session session;
    private final Devices devices;

    /** Makes the window, on the player's own data. Like all of Swing, it must be made on the Swing thread. */
    public TetrisWindow() {
        this(Launch.usual());
    }

    /** Makes a window that opens in another way. Internal. */
    @SuppressWarnings("this-escape")
    public TetrisWindow(Launch launch) {
        super(Text.get("window.title"));
        desk = new Desk(launch.dataFolder());
        display = new TetrisDisplay(new TetrisGame(Preferences.newSetup(desk.settings(), Mode.CLASSIC)));
        screens = new Screens(desk, display, launch);
        session = screens.session();
        devices = new Devices(this, desk, session::pause);
        Sounds.attach(display, devices.speaker());
        screens.onNewDisplay(other -> Sounds.attach(other, devices.speaker()));

        listenToCommands();
        setJMenuBar(createMenus(launch));
        Frames.dress(this, desk.stage(), SIZE);
        Frames.onOpened(this, screens::refreshBests);
        Frames.onOpened(this, () -> setTransferHandler(Sharing.dropHandler(screens::open)));
        Frames.onFocusLost(this, session::pause);
        Frames.onEnd(this, session::close);
        Crashes.guard(this, desk.stage(), launch.dataFolder(), session::rescue);
        session.open(launch.game());
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> new TetrisWindow().setVisible(true));
    }

    public TetrisDisplay getDisplay() {
        return display;
    }

    private void listenToCommands() {
        GameKeys keys = new GameKeys(this::obey, control -> {});
        WindowKeys.listen(this, keys);
        display.setCommands(this::obey);
        desk.settings().follow(() -> {
            keys.setKeyMap(KeyMap.of(desk.settings()));
            display.apply(desk.settings());
        });
    }

    private void obey(Control command) {
        switch (command) {
            case MUTE -> devices.toggleMute();
            case FULL_SCREEN -> Frames.toggleFullScreen(this);
            default -> screens.obey(command);
        }
    }

    private JMenuBar createMenus(Launch launch) {
        JMenu game = Keys.menu(
                "menu.game",
                Keys.item("menu.new", Keys.shortcut(KeyEvent.VK_N), session::newGame),
                createHardnessMenu(),
                Keys.item("menu.save", Keys.shortcut(KeyEvent.VK_S), this::save),
                Keys.item("menu.load", Keys.shortcut(KeyEvent.VK_O), this::load),
                Keys.item("menu.leaderboard", Keys.shortcut(KeyEvent.VK_L), screens::showLeaderboard));
        launch.faceUp()
                .ifPresent(faceUp -> game.add(
                        Keys.item("menu.faceup", Keys.shortcut(KeyEvent.VK_F), () -> faceUp.open(desk.workshop()))));
        game.add(Keys.item("menu.quit", Keys.shortcut(KeyEvent.VK_Q), this::dispose));
        JMenuBar bar = new JMenuBar();
        bar.add(game);
        bar.add(Keys.menu(
                "menu.view",
                Keys.item("menu.home", Keys.shortcut(KeyEvent.VK_G), screens::showHome),
                Keys.item("menu.history", Keys.shortcut(KeyEvent.VK_J), screens::showHistory),
                Keys.item("menu.progress", null, screens::showProgress),
                Keys.item("coach.title", null, screens::showCoach),
                Keys.item("bot.watch", null, screens::showBot),
                Keys.item("menu.settings", Keys.shortcut(KeyEvent.VK_COMMA), screens::showSettings),
                Keys.item("control.full_screen", null, () -> obey(Control.FULL_SCREEN))));
        bar.add(PracticeMenu.create(desk, screens, display));
        bar.add(createShareMenu());
        bar.add(Keys.menu(
                "menu.help", Keys.item("menu.controls", KeyStroke.getKeyStroke("F1"), screens::showControls)));
        Keys.onMenuOpened(bar, session::pause);
        return bar;
    }

    private JMenu createShareMenu() {
        Sharing sharing = new Sharing(desk, screens::shownPosition);
        return Keys.menu(
                "menu.share",
                Keys.item(
                        "share.paste",
                        Keys.shortcut(KeyEvent.VK_V),
                        paused(() -> sharing.paste(screens.practice()::enter))),
                Keys.item("share.copyPosition", Keys.shortcut(KeyEvent.VK_C), paused(sharing::copyPosition)),
                Keys.item(
                        "share.copyGame",
                        null,
                        () -> sharing.copyGame(screens.shownAttempt().game())),
                Keys.item("share.picture", null, sharing::exportPicture));
    }

    private Runnable paused(Runnable action) {
        return () -> {
            session.pause();
            action.run();
        };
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
        session.start(Mode.CLASSIC);
    }

    private void save() {
        session.pause();

        Snapshot snapshot = screens.shownAttempt().snapshot();
        GameFiles.save(desk, (games, file) -> games.save(file, snapshot));
    }

    private void load() {
        session.pause();
        desk.files().open(SaveFile.EXTENSION, screens::open);
    }
}
