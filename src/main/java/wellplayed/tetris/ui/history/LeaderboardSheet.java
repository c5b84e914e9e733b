package wellplayed.tetris.ui.history;

import java.awt.BorderLayout;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JPanel;
import wellplayed.task.Tasks;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;
import wellplayed.widget.DataTable;
import wellplayed.widget.DataTable.Column;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/** Shows the ten best games of each leaderboard. */
public final class LeaderboardSheet {
    private final Navigator navigator;
    private final GameArchive archive;
    private final long highlight;
    private final JPanel content = Widgets.clear(new BorderLayout());
    private final JButton clear = Widgets.button(Text.get("leaderboard.clear"), this::askToClear);
    private Leaderboard board;

    private LeaderboardSheet(Navigator navigator, GameArchive archive, Leaderboard board, long highlight) {
        this.navigator = navigator;
        this.archive = archive;
        this.board = board;
        this.highlight = highlight;
    }

    /** Opens a leaderboard, or Classic's for an unranked mode, and selects the game whose id is {@code highlight}. */
    public static void open(Navigator navigator, GameArchive archive, Leaderboard requested, long highlight) {
        List<Leaderboard> all = Leaderboard.all();
        Leaderboard first = all.contains(requested) ? requested : Leaderboard.of(Mode.CLASSIC);
        LeaderboardSheet view = new LeaderboardSheet(navigator, archive, first, highlight);
        Sheet sheet = new Sheet(Text.get("leaderboard.title"))
                .with(Widgets.segments(all, first, Leaderboard::title, choice -> view.load(choice, () -> {})))
                .with(view.content);
        view.load(first, () -> navigator.stage().open(sheet.closeButton().button(view.clear)));
    }

    private void load(Leaderboard chosen, Runnable then) {
        navigator.tasks().inDatabase(() -> archive.leaderboard(chosen), games -> {
            board = chosen;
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
        Mode mode = board.mode();
        String resultKey = mode.isRace() ? "figure.time" : "figure.score";
        String levelKey = board.rules().has(RuleSet.Property.CHOSEN_SPEED) ? "figure.speed" : "figure.level";
        return List.of(
                Column.count("column.place", game -> games.indexOf(game) + 1L),
                Column.text("column.name", Column.WIDE, GameRecord::name),
                Column.number(resultKey, Column.MEDIUM, game -> Stat.merit(mode, game.result())),
                Column.count("figure.lines", game -> game.result().lines()),
                mode.isRace() || mode.staysAtLevelOne()
                        ? Column.count("figure.bricks", game -> game.result().bricks())
                        : Column.count(levelKey, game -> game.result().level()),
                Column.number("column.date", Column.MEDIUM, game -> Text.day(game.played())));
    }

    private void askToClear() {
        Leaderboard chosen = board;
        Stage stage = navigator.stage();
        Tasks.Action clearing = () -> archive.clearLeaderboard(chosen);
        Runnable yes =
                () -> navigator.tasks().updateDatabase(clearing, () -> load(chosen, () -> {}), stage::explainFailure);
        stage.open(Sheet.confirmation("leaderboard.clear", Text.get("leaderboard.clear.text"), yes, chosen.title()));
    }
}
