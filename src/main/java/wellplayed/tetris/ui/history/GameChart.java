package wellplayed.tetris.ui.history;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.frame.FileDialogs;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.records.CsvExport;
import wellplayed.tetris.records.DailySprint;
import wellplayed.tetris.records.Timeline;
import wellplayed.tetris.records.Timeline.Moment;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.history.Chart.DataPoint;
import wellplayed.tetris.ui.history.Chart.Quantity;
import wellplayed.tetris.ui.history.Chart.Series;
import wellplayed.tetris.ui.history.Chart.Style;
import wellplayed.tetris.ui.history.Chart.Time;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/** The sheet that charts the pace and the stack height over the course of one game. */
public final class GameChart {
    private static final int MOST_MOMENTS = 600;
    private static final Dimension LARGEST = new Dimension(720, 460);

    /** The width and height to leave for the rest of the sheet and its margins. */
    private static final Dimension MARGINS = new Dimension(64, 200);

    private GameChart() {}

    /** Opens the sheet at once, and adds the charts when the game has been replayed in the background. */
    public static void open(Navigator navigator, FileDialogs files, SavedGame game) {
        Stage stage = navigator.stage();
        JPanel content = chartArea(stage);
        Sheet sheet = new Sheet(Text.get("chart.title"));
        Consumer<Timeline> show = timeline -> Widgets.replaceContent(content, viewOf(timeline, game.result()));
        navigator.tasks().compute(() -> Timeline.of(game), show, reason -> {
            sheet.close();
            stage.explainFailure(reason);
        });
        navigator.tasks().compute(Plots::warmUp, image -> {});
        content.add(message("chart.working"));
        sheet.with(Widgets.label(caption(game), "muted"))
                .with(content)
                .closeButton()
                .button(Text.get("chart.export"), () -> export(files, game));
        stage.open(sheet);
    }

    /** Returns a panel with the charts of pace and height, or a message if no brick was placed. */
    public static JComponent viewOf(Timeline timeline, Result result) {
        if (result.bricks() == 0) {
            return message("chart.noBricks");
        }
        List<Moment> moments = timeline.thinned(MOST_MOMENTS);
        String mean = Text.decimal(Timeline.pace(result.bricks(), result.steps()));
        int highest = moments.stream().mapToInt(Moment::height).max().orElse(0);
        Series pace = new Series(
                Text.get("chart.mean", Timeline.PACE_BRICKS, mean), Style.LINE, dataPoints(moments, Moment::pace));
        Series height = new Series(Text.get("chart.highest", highest), Style.AREA, dataPoints(moments, Moment::height));
        JPanel views = Widgets.clear(new GridLayout(0, 1, 0, UIScale.scale(Widgets.WIDE_GAP)));
        views.add(new ChartView(Chart.of("figure.pace", Time.GAME, Quantity.RATIO, List.of(pace))));
        views.add(new ChartView(Chart.of("chart.height", Time.GAME, Quantity.COUNT, List.of(height))));
        return views;
    }

    private static List<DataPoint> dataPoints(List<Moment> moments, ToDoubleFunction<Moment> value) {
        return moments.stream()
                .map(moment -> new DataPoint(
                        TimeUnit.SECONDS.toMillis(moment.steps()) / Gravity.STEPS_PER_SECOND,
                        value.applyAsDouble(moment)))
                .toList();
    }

    /** Returns a panel that is as large as the window allows without scrolling, up to {@link #LARGEST}. */
    private static JPanel chartArea(Stage stage) {
        JPanel area = new JPanel(new BorderLayout()) {
            @Override
            public Dimension getPreferredSize() {
                return new Dimension(
                        Math.min(UIScale.scale(LARGEST.width), stage.getWidth() - UIScale.scale(MARGINS.width)),
                        Math.min(UIScale.scale(LARGEST.height), stage.getHeight() - UIScale.scale(MARGINS.height)));
            }
        };
        area.setOpaque(false);
        return area;
    }

    private static JComponent message(String key) {
        return Widgets.centredLabel(Text.get(key), "muted");
    }

    private static String caption(SavedGame game) {
        Result result = game.result();
        Setup setup = game.setup();
        return Text.get(
                "chart.game",
                GameColumns.modeName(setup.mode(), DailySprint.isDaily(setup.mode(), setup.seed())),
                result.score(),
                result.lines(),
                GameTime.exact(result.steps()));
    }

    private static void export(FileDialogs files, SavedGame game) {
        Setup setup = game.setup();
        String name = Text.get("chart.fileName", setup.mode().id(), setup.seed());
        files.save(name, "csv", file -> SafeFiles.write(file, CsvExport.of(Timeline.of(game))));
    }
}
