package wellplayed.warmup;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;
import wellplayed.cli.Main;
import wellplayed.json.Json;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.format.MoveScript;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.format.StateReport;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Accuracy;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.records.Timeline;
import wellplayed.tetris.records.Totals;
import wellplayed.tetris.review.Findings;
import wellplayed.tetris.review.HtmlDocument;
import wellplayed.tetris.review.Overview;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.tetrio.TetrioFile;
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
import wellplayed.widget.Layouts;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/**
 * Loads the classes needed at startup by running typical code once, so that the launcher can put them in a class data
 * sharing archive. It opens no window, and writes nothing but SQLite's library in the cache folder.
 *
 * <p>Run it with {@code -Xint}. Otherwise some methods still wait for the compiler when Java 17 writes the archive, and
 * a program that uses the archive never compiles those.
 */
public final class ClassWarmup {
    private static final int PICTURE_SIZE = 4000;

    /** A TETR.IO replay of one hard drop. */
    private static final String REPLAY = """
            {"replay": {"frames": 2, "events": [{"frame": 1, "type": "keydown", "data": {"key": "hardDrop"}}],
              "options": {"seed": 1, "handling": {"das": 10, "arr": 2, "sdf": 6}},
              "results": {"stats": {"piecesplaced": 1, "lines": 0}}}}
            """;

    private ClassWarmup() {}

    public static void main(String[] args) throws Exception {
        TetrisGame game = new TetrisGame();
        MoveScript.parse("left cw wait*60 drop wait*60 drop").playOn(game);
        Json.compact(StateReport.fields(
                SaveFile.parse(SaveFile.format(SavedGame.of(game))).play()));
        HtmlDocument.of(Findings.of(Overview.of(game), 1, bricks -> true).orElseThrow());
        SavedGame.of(TetrioFile.parse(REPLAY, () -> false).games().get(0).game());
        Hints.warmUp();
        SavedGame saved = SavedGame.of(game);
        Timeline timeline = Timeline.of(saved);
        SwingUtilities.invokeAndWait(() -> paintScreens(saved, timeline));
        SwingUtilities.invokeAndWait(() -> {}); // This waits for the work that the screens have put off.
        Main.main("tetris pc --well ####....../####...... --height 2 --pattern *p3".split(" ", -1)); // This exits.
    }

    /** Creates the main window's components, lays them out and paints them into an image. */
    private static void paintScreens(SavedGame saved, Timeline timeline) {
        Theme.install();
        Stage stage = new Stage();
        // All work runs on this thread, so that it is done before the exit. The data folder does not exist.
        Tasks tasks = new Tasks(Runnable::run, Runnable::run, reason -> {});
        Path nowhere = Path.of(System.getProperty("java.io.tmpdir"), "wellplayed-" + UUID.randomUUID());
        Settings settings = new Settings(nowhere, notice -> {}, write -> {});
        GameStore store = new GameStore(nowhere, notice -> {});
        TetrisDisplay display = new TetrisDisplay(new TetrisGame());
        Session session = new Session(display.getGame(), store, settings, tasks);
        Screens screens = new Screens(stage, tasks, settings, store, session, Launch.boardOf(display), command -> {});
        screens.showHome(Optional.empty());
        screens.showHistory();
        screens.chart(saved);
        screens.showProgress();
        screens.showHome();
        new JRootPane().setJMenuBar(new JMenuBar());
        Keys.menu("menu.game", Keys.item("menu.new", () -> {}), new JRadioButtonMenuItem())
                .addSeparator();
        Logo.icons();
        JPanel parts = Widgets.row(0, stage, display.getParent(), Sheet.message("", ""), historyParts(saved, timeline));
        parts.setSize(PICTURE_SIZE, PICTURE_SIZE / 2);
        Layouts.layOut(parts);
        parts.paint(new BufferedImage(parts.getWidth(), parts.getHeight(), BufferedImage.TYPE_INT_RGB).getGraphics());
    }

    /** Returns one of each component that the history screens use: a table, a drop-down and the charts. */
    private static JComponent historyParts(SavedGame game, Timeline timeline) {
        DataTable<Optional<GameRecord>> table = new DataTable<>("", GameColumns.all(), 1);
        table.setRows(List.of(Optional.of(new GameRecord(
                0,
                "",
                "",
                game.setup().mode(),
                Instant.now(),
                game.result(),
                0,
                true,
                true,
                false,
                false,
                Optional.empty(),
                Optional.empty(),
                Optional.empty()))));
        JPanel parts = Widgets.row(
                0, Widgets.scrolling(table), Widgets.choice("", Mode.ranked(), Mode.CLASSIC, Mode::id, mode -> {}));
        parts.add(GameChart.viewOf(timeline, game.result()));
        List<Progress.Point> points = Stream.of(Instant.EPOCH, Instant.now())
                .map(day -> new Progress.Point(day, day, 1, Progress.Kind.RANKED, -1, -1, 1, 1, 1))
                .toList();
        parts.add(ProgressScreen.charts(
                new Progress(Mode.SPRINT, points, List.of(new Accuracy(Instant.EPOCH, 1, 1)), List.of())));
        parts.add(TotalsView.of(new Totals(1, 1, 1, 1, 1, 1)));
        return parts;
    }
}
