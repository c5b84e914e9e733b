package wellplayed.tetris.ui.screen;

import java.awt.BorderLayout;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JPanel;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.paint.Figure;
import wellplayed.theme.DataTable;
import wellplayed.theme.DataTable.Column;
import wellplayed.theme.Sheet;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** The ten best ranked games of each mode. */
public final class LeaderboardSheet {
    private final Desk desk;
    private final long highlight;
    private final JPanel content = Widgets.clear(new BorderLayout());
    private final JButton clear = Widgets.button(Text.get("leaderboard.clear"), this::askToClear);
    private Mode mode;

    private LeaderboardSheet(Desk desk, Mode mode, long highlight) {
        this.desk = desk;
        this.mode = mode;
        this.highlight = highlight;
    }

    /** Opens a mode's leaderboard, with the game of this id marked if it is there. */
    public static void open(Desk desk, Mode wished, long highlight) {
        Mode mode = Mode.ranked().contains(wished) ? wished : Mode.CLASSIC;
        LeaderboardSheet board = new LeaderboardSheet(desk, mode, highlight);
        JPanel modes = Widgets.segments(
                Mode.ranked(), mode, choice -> Text.of("mode", choice), choice -> board.load(choice, () -> {}));
        board.load(
                mode,
                () -> desk.stage()
                        .open(new Sheet(Text.get("leaderboard.title"))
                                .with(modes)
                                .with(board.content)
                                .closeButton()
                                .button(board.clear)));
    }

    private void load(Mode chosen, Runnable then) {
        desk.ask(keeper -> keeper.archive().leaderboard(chosen), games -> {
            mode = chosen;
            show(games);
            then.run();
        });
    }

    private void show(List<GameRecord> games) {
        DataTable<GameRecord> table =
                new DataTable<>(Text.get("leaderboard.title"), columns(games), GameArchive.LEADERBOARD_SIZE);
        table.setRows(games);
        table.setEmptyText(Text.get("leaderboard.empty"));
        table.select(game -> game.id() == highlight);
        Widgets.replaceContent(content, Widgets.scrolling(table));
        clear.setEnabled(!games.isEmpty());
    }

    private List<Column<GameRecord>> columns(List<GameRecord> games) {
        return List.of(
                Column.number("column.place", Column.NARROW, game -> Text.number(games.indexOf(game) + 1L)),
                Column.text("column.name", Column.WIDE, GameRecord::name),
                Column.number(
                        mode.isRace() ? "figure.time" : "figure.score",
                        Column.MEDIUM,
                        game -> Figure.merit(mode, game.result())),
                Column.number(
                        "figure.lines",
                        Column.NARROW,
                        game -> Text.number(game.result().lines())),
                mode.isRace() || mode.staysAtLevelOne()
                        ? Column.number(
                                "figure.bricks",
                                Column.NARROW,
                                game -> Text.number(game.result().bricks()))
                        : Column.number(
                                mode == Mode.CLASSIC ? "figure.speed" : "figure.level",
                                Column.NARROW,
                                game -> Text.number(game.result().level())),
                Column.number("column.date", Column.MEDIUM, game -> Text.day(game.played())));
    }

    private void askToClear() {
        Mode chosen = mode;
        desk.stage()
                .open(Sheet.confirmation(
                        Text.get("leaderboard.clear.title", Text.of("mode", chosen)),
                        Text.get("leaderboard.clear.text"),
                        Text.get("leaderboard.clear.yes"),
                        () -> desk.run(
                                keeper -> keeper.archive().clearLeaderboard(chosen), () -> load(chosen, () -> {}))));
    }
}
