package wellplayed.warmup;

import java.awt.Component;
import java.awt.Container;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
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
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.records.Timeline;
import wellplayed.tetris.records.Totals;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.PerfectClear;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.coach.Hints;
import wellplayed.tetris.ui.history.GameChart;
import wellplayed.tetris.ui.history.GameColumns;
import wellplayed.tetris.ui.history.ProgressScreen;
import wellplayed.tetris.ui.history.TotalsView;
import wellplayed.tetris.ui.shell.Screens;
import wellplayed.theme.Logo;
import wellplayed.theme.Theme;
import wellplayed.widget.DataTable;
import wellplayed.widget.Keys;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/**
 * Loads the classes needed at startup by running typical code once, so that the launcher can put them in a class data
 * sharing archive. It opens no window and saves nothing. It avoids picocli, because Java 17 cannot archive classes
 * compiled for so old a version, and crashes on a lambda that implements one.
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

    /** Creates the main window's components, lays them out and paints them into an image. */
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
        JPanel parts = Widgets.row(0, stage, display.getParent(), Sheet.message("", ""), historyParts(saved));
        parts.setSize(PICTURE_SIZE, PICTURE_SIZE / 2);
        layOut(parts);
        parts.paint(new BufferedImage(parts.getWidth(), parts.getHeight(), BufferedImage.TYPE_INT_RGB).getGraphics());
    }

    /** Returns one of each component that the history screens use: a table, a drop-down and the charts. */
    private static JComponent historyParts(SavedGame game) throws IOException {
        DataTable<Optional<GameRecord>> table = new DataTable<>("", GameColumns.all(), 1);
        table.setRows(List.of(Optional.of(new GameRecord(
                0, "", game.setup().mode(), Instant.now(), game.result(), 0, true, true, false, Optional.empty()))));
        JPanel parts = Widgets.row(
                0, Widgets.scrolling(table), Widgets.choice("", Mode.ranked(), Mode.CLASSIC, Mode::id, mode -> {}));
        parts.add(GameChart.viewOf(Timeline.of(game), game.result()));
        List<Progress.Point> points = Stream.of(Instant.EPOCH, Instant.now())
                .map(day -> new Progress.Point(day, day, 1, true, 1, 1, 1, 1))
                .toList();
        parts.add(ProgressScreen.charts(new Progress(Mode.CLASSIC, points, List.of())));
        parts.add(TotalsView.of(new Totals(1, 1, 1, 1, 1, 1)));
        return parts;
    }

    /** Lays out a component tree, which Swing does not do by itself without a window. */
    private static void layOut(Component component) {
        component.doLayout();
        if (component instanceof Container container) {
            Arrays.stream(container.getComponents()).forEach(ClassWarmup::layOut);
        }
    }
}
