package wellplayed.tetris.ui;

import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.ButtonGroup;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import wellplayed.frame.Crashes;
import wellplayed.frame.Frames;
import wellplayed.frame.LastSave;
import wellplayed.settings.Settings;
import wellplayed.store.DataFolder;
import wellplayed.task.Tasks;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.rules.Hardness;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.help.Topic;
import wellplayed.tetris.ui.shell.Screens;
import wellplayed.text.Text;
import wellplayed.theme.Appearance;
import wellplayed.theme.Theme;
import wellplayed.widget.Keys;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;

/** The main window. It creates the game and the display, houses the display, and owns the menus. */
public class TetrisWindow extends JFrame {
    private static final Dimension SIZE = new Dimension(880, 780);
    private static final int AUTOSAVE_MILLIS = 3000;

    static {
        Theme.install(); // Otherwise creating the frame would first load Swing's default look and feel.
    }

    private final Stage stage = new Stage();
    private final Settings settings;
    private final TetrisDisplay display;
    private final Screens screens;
    private final Session session;

    /** Creates a window that shows the home screen. Call it on the event thread. */
    public TetrisWindow() {
        this(new Launch(DataFolder.locate(), Optional.empty(), Optional.empty()));
    }

    /** Creates the game, the display and the menus. Only the command line passes another launch than the usual one. */
    @SuppressWarnings("this-escape")
    public TetrisWindow(Launch launch) {
        super(Text.get("window.title"));
        Tasks tasks = new Tasks(SwingUtilities::invokeLater, stage::cannotSave);
        settings = new Settings(launch.dataFolder(), stage::noticeOnce, tasks::write);
        Appearance.follow(settings);

        TetrisGame game = newClassicGame();
        display = new TetrisDisplay(game);
        GameStore store = new GameStore(launch.dataFolder(), stage::noticeOnce);
        session = new Session(game, store, settings, tasks);
        connectDisplayToSession();
        screens = new Screens(stage, tasks, settings, store, session, display.playerBoard(), this::handleCommand);

        setJMenuBar(createMenus(launch));
        Frames.setUp(this, stage, SIZE);
        screens.attachTo(this);
        startAutosave(launch.dataFolder(), tasks);
        screens.begin(launch.game(), launch.faceUp(), launch.replay());
        launch.lobby().ifPresent(screens.friends()::await);
    }

    /** Opens the window and starts a classic game. */
    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            TetrisWindow window = new TetrisWindow();
            window.startClassic();
            window.setVisible(true);
        });
    }

    /** Returns the display. A game that is set on it becomes the window's game, and is recorded as unranked. */
    public TetrisDisplay getDisplay() {
        return display;
    }

    private TetrisGame newClassicGame() {
        return new TetrisGame(Preferences.newSetup(settings, Mode.CLASSIC));
    }

    private void startClassic() {
        session.play(Attempt.ranked(newClassicGame()));
    }

    /** Keeps the game and the pause state of the display and the session the same, whichever one changes. */
    private void connectDisplayToSession() {
        display.setPaused(true);
        session.addListener(event -> {
            if (event == GameEvent.Signal.STARTED) {
                display.setGame(session.game());
            } else if (event instanceof Session.State state) {
                display.setPaused(state.isPaused());
            }
        });
        display.addPropertyChangeListener("game", change -> {
            if (display.getGame() != session.game()) {
                session.play(Attempt.unranked(display.getGame()));
            }
        });
        display.addPropertyChangeListener("paused", change -> {
            if (display.isPaused()) {
                session.pause();
            } else if (session.state().isPaused()) {
                session.goOn();
            }
        });
    }

    /** Saves the game every few seconds, after an uncaught exception, and when the window closes. */
    private void startAutosave(Path dataFolder, Tasks tasks) {
        Timer autosave = new Timer(AUTOSAVE_MILLIS, event -> session.autosave());
        autosave.start();
        LastSave.saveAtEnd(this, dataFolder, tasks, () -> {
            autosave.stop();
            screens.friends().close();
            session.close();
            settings.flush();
        });
        Crashes.guard(this, stage, dataFolder, session::pause);
    }

    /** Handles the keys that the screen in front does not use. */
    private void handleCommand(Control command) {
        if (command == Control.NEW_GAME
                && stage.sheet().filter(Sheet::isQuestion).isEmpty()) {
            screens.newGames().start();
        } else if (command == Control.FULL_SCREEN) {
            Frames.toggleFullScreen(this);
        } else if (command == Control.MUTE) {
            settings.set(Preferences.MUTED, !settings.get(Preferences.MUTED));
            stage.notice(Text.get(settings.get(Preferences.MUTED) ? "sound.off" : "sound.on"));
        }
    }

    private JMenuBar createMenus(Launch launch) {
        JMenuBar bar = new JMenuBar();
        bar.add(createGameMenu(launch));
        bar.add(Keys.menu(
                "menu.view",
                Keys.item("menu.home", KeyEvent.VK_G, screens::showHome),
                Keys.item("menu.history", KeyEvent.VK_J, screens::showHistory),
                Keys.item("menu.progress", screens::showProgress),
                Keys.item("coach.title", screens::showCoach),
                Keys.item("bot.watch", screens::showBot),
                Keys.item("menu.settings", KeyEvent.VK_COMMA, screens::showSettings),
                Keys.item("control.full_screen", () -> handleCommand(Control.FULL_SCREEN))));
        bar.add(screens.createPracticeMenu());
        bar.add(Keys.menu(
                "menu.share",
                explainingFumen(Keys.item("share.paste", KeyEvent.VK_V, screens.loader()::paste)),
                explainingFumen(Keys.item("share.copyPosition", KeyEvent.VK_C, screens.sharing()::copyPosition)),
                explainingFumen(Keys.item("share.copyGame", screens.sharing()::copyGame)),
                Keys.item("challenge.copy.menu", screens.sharing()::copyChallenge),
                Keys.item("share.picture", screens.sharing()::exportPicture)));
        bar.add(Keys.menu(
                "menu.help",
                Keys.item("menu.help", KeyStroke.getKeyStroke("F1"), screens::showHelp),
                Keys.item("menu.controls", screens::showControls),
                Keys.item("help.topic.glossary", () -> screens.showHelp(Topic.GLOSSARY)),
                Keys.item("help.topic.about", () -> screens.showHelp(Topic.ABOUT))));
        Keys.onMenuOpened(bar, screens::interrupt);
        Keys.onMenuOpened(bar, screens.friends()::pause);
        return bar;
    }

    private static JMenuItem explainingFumen(JMenuItem item) {
        item.setToolTipText(Text.get("share.fumen.tip"));
        return item;
    }

    private JMenu createGameMenu(Launch launch) {
        JMenu menu = Keys.menu(
                "menu.game",
                Keys.item("menu.new", KeyEvent.VK_N, screens.newGames()::start),
                createHardnessMenu(),
                Keys.item("menu.save", KeyEvent.VK_S, screens.sharing()::save),
                Keys.item("menu.load", KeyEvent.VK_O, screens.loader()::load),
                Keys.item("menu.import", screens.loader()::importReplays),
                Keys.item("menu.leaderboard", KeyEvent.VK_L, screens::showLeaderboard));
        launch.faceUp()
                .ifPresent(cards -> menu.add(Keys.item("menu.faceup", KeyEvent.VK_F, () -> screens.showFaceUp(cards))));
        menu.add(Keys.item("menu.quit", KeyEvent.VK_Q, this::dispose));
        return menu;
    }

    private JMenu createHardnessMenu() {
        JMenu menu = new JMenu(Text.get("menu.hardness"));
        ButtonGroup group = new ButtonGroup();
        Runnable markChosen =
                () -> menu.getItem(settings.get(Preferences.HARDNESS).ordinal()).setSelected(true);
        for (Hardness hardness : Hardness.values()) {
            JMenuItem item = menu.add(new JRadioButtonMenuItem(Text.of("hardness", hardness, hardness.level())));
            item.setAccelerator(Keys.shortcut(KeyEvent.VK_1 + hardness.ordinal()));
            item.addActionListener(event -> {
                screens.newGames().startClassicAt(hardness);
                markChosen.run(); // The click has moved the mark, though the player may still cancel.
            });
            group.add(item);
        }
        settings.follow(markChosen);
        return menu;
    }
}
