package wellplayed.faceup.ui;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import wellplayed.faceup.records.FaceUpRecord;
import wellplayed.text.Text;
import wellplayed.widget.DataTable;
import wellplayed.widget.DataTable.Column;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** The sheet that lists the stored games, under the averages of the ranked ones. */
final class HistorySheet {
    private static final int ROWS = 6;

    private HistorySheet() {}

    static Sheet of(List<FaceUpRecord> games) {
        List<Column<FaceUpRecord>> columns = List.of(
                Column.text("column.date", Column.WIDE, game -> Text.minute(game.played())),
                Column.text("table.cards", Column.WIDE, FaceUpRecord::hand),
                Column.count("table.flips", FaceUpRecord::flips),
                Column.count("figure.score", FaceUpRecord::score),
                Column.number("faceup.lost", Column.NARROW, game -> decimal(game.lost())),
                Column.text("column.note", Column.MEDIUM, HistorySheet::note));
        DataTable<FaceUpRecord> table = new DataTable<>(Text.get("table.history"), columns, ROWS);
        table.setRows(games);
        table.setEmptyText(Text.get("table.noGames"));
        return new Sheet(Text.get("table.history"))
                .with(means(games))
                .with(Widgets.label(Text.get("table.means"), "muted"))
                .with(Widgets.scrolling(table))
                .closeButton();
    }

    private static JComponent means(List<FaceUpRecord> games) {
        List<FaceUpRecord> ranked = games.stream().filter(FaceUpRecord::ranked).toList();
        IntStream scores = ranked.stream().mapToInt(FaceUpRecord::score);
        DoubleStream losses = ranked.stream().flatMapToDouble(game -> game.lost().stream());
        return Widgets.row(
                Widgets.WIDE_GAP,
                Widgets.figure(Text.get("table.rankedGames"), Text.number(ranked.size())),
                Widgets.figure(Text.get("table.meanScore"), decimal(scores.average())),
                Widgets.figure(Text.get("table.meanLost"), decimal(losses.average())));
    }

    private static String note(FaceUpRecord game) {
        if (game.hinted()) {
            return Text.get("note.hints");
        }
        return !game.ranked() ? Text.get("note.unranked") : game.daily() ? Text.get("note.daily") : "";
    }

    private static String decimal(OptionalDouble value) {
        return value.isPresent() ? Text.decimal(value.getAsDouble()) : Text.get("format.none");
    }
}
