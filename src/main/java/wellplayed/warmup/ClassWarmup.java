package wellplayed.warmup;

import java.awt.Component;
import java.awt.Container;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;
import wellplayed.json.Json;
import wellplayed.settings.Settings;
import wellplayed.store.DataFolder;
import wellplayed.task.Tasks;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.ReviewPage;
import wellplayed.tetris.format.MoveScript;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.format.StateReport;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.PerfectClear;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.coach.Hints;
import wellplayed.tetris.ui.shell.Screens;
import wellplayed.theme.Logo;
import wellplayed.theme.Theme;
import wellplayed.widget.Keys;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/**
 * Runs once through what a start needs, with no screen and no trace, so that the launcher can archive those classes. It
 * leaves picocli out: Java 17 cannot archive classes that old, and crashes on a lambda that implements one.
 */
public final class ClassWarmup {
    private static final int PICTURE_SIZE = 4000;

    private ClassWarmup() {}

    public static void main(String[] args) throws IOException {
        TetrisGame game = new TetrisGame();
        MoveScript.parse("left cw wait*60 drop wait*60 drop").playOn(game);
        Json.compact(StateReport.fields(
                SaveFile.parse(SaveFile.format(SavedGame.of(game))).play()));
        ReviewPage.of(Review.of(game, 1, bricks -> true).orElseThrow());
        Hints.warmUp();
        new PerfectClear(new Well(Setup.ROWS, Setup.COLS), 2, true)
                .find(QueuePattern.parse("*p7").queue(0));
        paintScreens(SavedGame.of(game));
        System.exit(0);
    }

    /** Makes, lays out and paints the main window's parts in memory. */
    private static void paintScreens(SavedGame saved) throws IOException {
        Theme.install();
        Stage stage = new Stage();
        Tasks tasks = new Tasks(SwingUtilities::invokeLater, reason -> {});
        Settings settings = new Settings(DataFolder.locate(), notice -> {}, write -> {});
        GameStore store = new GameStore(DataFolder.locate(), notice -> {});
        TetrisDisplay display = new TetrisDisplay(new TetrisGame());
        Session session = new Session(display.getGame(), store, settings, tasks);
        new Screens(stage, tasks, settings, store, session, Launch.boardOf(display), command -> {})
                .showHome(Optional.empty());
        new JRootPane().setJMenuBar(new JMenuBar());
        Keys.menu("menu.game", Keys.item("menu.new", () -> {}), new JRadioButtonMenuItem())
                .addSeparator();
        Logo.icons();
        JPanel parts = Widgets.row(0, stage, display.getParent(), Sheet.message("", ""), ChartWarmup.of(saved));
        parts.setSize(PICTURE_SIZE, PICTURE_SIZE / 2);
        layOut(parts);
        parts.paint(new BufferedImage(parts.getWidth(), parts.getHeight(), BufferedImage.TYPE_INT_RGB).getGraphics());
    }

    /** Swing lays nothing out without a window, so this does. */
    private static void layOut(Component component) {
        component.doLayout();
        if (component instanceof Container container) {
            Arrays.stream(container.getComponents()).forEach(ClassWarmup::layOut);
        }
    }
}
