package wellplayed.warmup;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.records.Timeline;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.history.GameChart;
import wellplayed.tetris.ui.history.GameColumns;
import wellplayed.tetris.ui.history.ProgressScreen;
import wellplayed.widget.DataTable;
import wellplayed.widget.Widgets;

/** One of each part that the history and the charts are made of, for the launcher's rehearsal to paint. */
final class ChartWarmup {
    private ChartWarmup() {}

    /** Returns a list, a drop-down and each kind of chart. */
    static JComponent of(SavedGame game) throws IOException {
        DataTable<Optional<GameRecord>> table = new DataTable<>("", GameColumns.all(), 1);
        table.setRows(List.of(
                Optional.of(new GameRecord(0, "", game.setup().mode(), Instant.now(), game.result(), 0, true, true))));
        JPanel parts = Widgets.row(
                0, Widgets.scrolling(table), Widgets.choice("", Mode.ranked(), Mode.CLASSIC, Mode::id, mode -> {}));
        parts.add(GameChart.viewOf(Timeline.of(game), game.result()));
        List<Progress.Point> points = Stream.of(Instant.EPOCH, Instant.now())
                .map(day -> new Progress.Point(day, day, 1, true, 1, 1, 1, 1))
                .toList();
        parts.add(ProgressScreen.charts(new Progress(Mode.CLASSIC, points, List.of())));
        return parts;
    }
}
