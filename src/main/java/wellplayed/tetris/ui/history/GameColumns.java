package wellplayed.tetris.ui.history;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.text.Text;
import wellplayed.widget.DataTable.Column;

/** What the history says of each game. */
public final class GameColumns {
    private GameColumns() {}

    public static List<Column<Optional<GameRecord>>> all() {
        Stream<Column<GameRecord>> columns = Stream.of(
                Column.text("column.date", Column.WIDE, game -> Text.minute(game.played())),
                Column.text("history.mode", Column.MEDIUM, game -> Text.of("mode", game.mode())),
                Column.number("history.result", Column.MEDIUM, GameColumns::result),
                Column.count("figure.lines", game -> game.result().lines()),
                Column.number(
                        "figure.time",
                        Column.NARROW,
                        game -> GameTime.seconds(game.result().steps())),
                Column.text("column.note", Column.MEDIUM, GameColumns::note));
        return columns.map(GameColumns::blankUntilLoaded).toList();
    }

    private static Column<Optional<GameRecord>> blankUntilLoaded(Column<GameRecord> column) {
        Function<GameRecord, String> cell = column.cell();
        return new Column<>(
                column.title(),
                column.width(),
                column.numeric(),
                row -> row.map(cell).orElse(""));
    }

    /** A race that did not reach its goal has no result. */
    private static String result(GameRecord game) {
        return game.mode().isRace() && !game.completed()
                ? Text.get("format.none")
                : Stat.merit(game.mode(), game.result());
    }

    private static String note(GameRecord game) {
        if (!game.completed()) {
            return Text.get(game.result().over() ? "history.unfinished" : "history.givenUp");
        }
        return game.ranked() ? "" : Text.get("note.unranked");
    }
}
