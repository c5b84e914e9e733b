package wellplayed.tetris.ui.history;

import java.awt.BorderLayout;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JPanel;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.session.ChosenRules;
import wellplayed.tetris.session.Preferences;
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
    private final JPanel lengths = Widgets.clear(new BorderLayout());
    private final JPanel rulesChoice;
    private Mode mode;
    private ChosenRules rules;
    private Leaderboard board;

    private LeaderboardSheet(Navigator navigator, GameArchive archive, Mode mode, ChosenRules rules, long highlight) {
        this.navigator = navigator;
        this.archive = archive;
        this.mode = mode;
        this.rules = rules;
        this.highlight = highlight;
        board = new Leaderboard(mode, rules.forMode(mode));
        rulesChoice = Widgets.segments(List.of(ChosenRules.values()), rules, each -> Text.of("rules", each), chosen -> {
            this.rules = chosen;
            load(() -> {});
        });
    }

    /**
     * Opens a leaderboard, or Classic's for an unranked mode, and selects the game whose id is {@code highlight}.
     *
     * @param settings gives the rules and the lengths at which the other leaderboards open
     */
    public static void open(
            Navigator navigator, GameArchive archive, Leaderboard requested, Settings settings, long highlight) {
        Mode first = Mode.ranked().contains(requested.mode()) ? requested.mode() : Mode.CLASSIC;
        ChosenRules rules = Stream.of(ChosenRules.values())
                .filter(each -> each.ruleSet().equals(requested.rules()))
                .findFirst()
                .orElse(settings.get(Preferences.RULES));
        LeaderboardSheet view = new LeaderboardSheet(navigator, archive, first, rules, highlight);
        JPanel modes =
                Widgets.segments(Mode.rankedFamilies(), first.family(), each -> Text.of("mode", each), chosen -> {
                    view.mode = Preferences.chosenLength(settings, chosen);
                    view.offerLengths();
                    view.load(() -> {});
                });
        Sheet sheet = new Sheet(Text.get("leaderboard.title"))
                .with(Widgets.spread(modes, view.rulesChoice))
                .with(view.lengths)
                .with(view.content);
        view.offerLengths();
        view.load(() -> navigator.stage().open(sheet.closeButton().button(view.clear)));
    }

    /** A mode of one length keeps the row's room, so that the sheet does not change its size. */
    private void offerLengths() {
        Function<Mode, String> naming = each -> each.isRace()
                ? Text.get(
                        "leaderboard.length." + each.family().id(), each.goal().amount())
                : " ";
        JPanel choices = Widgets.segments(mode.lengths(), mode, naming, chosen -> {
            mode = chosen;
            load(() -> {});
        });
        Widgets.replaceContent(
                lengths, mode.isRace() ? choices : Box.createVerticalStrut(choices.getPreferredSize().height));
    }

    private void load(Runnable then) {
        Leaderboard chosen = new Leaderboard(mode, rules.forMode(mode));
        rulesChoice.setVisible(mode.rules().size() > 1);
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
        Mode shown = board.mode();
        String resultKey = shown.isRace() ? "figure.time" : "figure.score";
        String levelKey = board.rules().has(RuleSet.Property.CHOSEN_SPEED) ? "figure.speed" : "figure.level";
        return List.of(
                Column.count("column.place", game -> games.indexOf(game) + 1L),
                Column.text("column.name", Column.WIDE, GameRecord::name),
                Column.number(resultKey, Column.MEDIUM, game -> Stat.merit(shown, game.result())),
                Column.count("figure.lines", game -> game.result().lines()),
                shown.isRace() || shown.staysAtLevelOne()
                        ? Column.count("figure.bricks", game -> game.result().bricks())
                        : Column.count(levelKey, game -> game.result().level()),
                Column.number("column.date", Column.MEDIUM, game -> Text.day(game.played())));
    }

    private void askToClear() {
        Leaderboard chosen = board;
        Stage stage = navigator.stage();
        Tasks.Action clearing = () -> archive.clearLeaderboard(chosen);
        Runnable yes = () -> navigator.tasks().updateDatabase(clearing, () -> load(() -> {}), stage::explainFailure);
        stage.open(Sheet.confirmation("leaderboard.clear", Text.get("leaderboard.clear.text"), yes, chosen.title()));
    }
}
