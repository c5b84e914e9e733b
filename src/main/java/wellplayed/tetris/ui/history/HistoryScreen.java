package wellplayed.tetris.ui.history;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.frame.FileDialogs;
import wellplayed.task.Tasks;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameHistory;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.MatchGame;
import wellplayed.tetris.records.StoredReplay;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.DataTable;
import wellplayed.widget.Keys;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/** Lists all stored games, latest first, with buttons that act on the selected game. */
public final class HistoryScreen extends TitledScreen {
    private final Routes routes;
    private final GameStore store;
    private final FileDialogs files;
    private final Consumer<Attempt> onResume;
    private final DataTable<Optional<GameRecord>> table =
            new DataTable<>(Text.get("history.table"), GameColumns.all(), 1);
    private final JLabel count = Widgets.label("", "muted");
    private final JButton watch = Widgets.primaryButton(Text.get("history.watch"), onSelected(this::watch));
    private final JButton review = Widgets.button(Text.get("review.title"), onSelected(this::review));
    private final JButton resume = Widgets.button(Text.get("history.goOn"), onSelected(this::resume));
    private final JButton chart = Widgets.button(Text.get("history.chart"), onSelected(this::chart));
    private final JButton export = Widgets.button(Text.get("history.export"), onSelected(this::export));
    private final JButton delete = Widgets.button(Text.get("history.delete"), onSelected(this::askToDelete));
    private final JCheckBox own = Widgets.checkBox("match.me", false);
    private Optional<Mode> mode = Optional.empty();

    /** {@code onResume} is called with an unfinished game when the player chooses to continue it. */
    public HistoryScreen(
            Navigator navigator, Routes routes, GameStore store, FileDialogs files, Consumer<Attempt> onResume) {
        super(navigator, Text.get("history.title"));
        this.routes = routes;
        this.store = store;
        this.files = files;
        this.onResume = onResume;
        table.getSelectionModel().addListSelectionListener(event -> enableButtons());
        table.onOpen(row -> row.ifPresent(this::watch));
        Keys.bindFocused(table, "DELETE", onSelected(this::askToDelete));
        Keys.bindFocused(table, "HOME", () -> table.selectRow(0));
        Keys.bindFocused(table, "END", () -> table.selectRow(Integer.MAX_VALUE));
        own.setToolTipText(Text.get("match.me.tip"));
        own.addActionListener(event -> selected().flatMap(GameRecord::replay).ifPresent(this::claim));
        enableButtons();
        JPanel card = Widgets.styled(new JPanel(new BorderLayout()), "card");
        card.add(Widgets.padded(Widgets.scrolling(table), Widgets.GAP));
        JPanel buttons = Widgets.spread(Widgets.line(watch, review, resume, chart, export, own), delete);
        setContent(Widgets.headed(Widgets.GAP, buttons, card));
        setTools(count, filter());
        setFirstFocus(table);
    }

    @Override
    public void onShow() {
        load(Math.max(0, table.getSelectedRow()));
    }

    private JComponent filter() {
        List<Optional<Mode>> choices = new ArrayList<>(List.of(Optional.empty()));
        Stream.of(Mode.values()).map(Optional::of).forEach(choices::add);
        return Widgets.choice(Text.get("history.mode"), choices, mode, HistoryScreen::filterName, choice -> {
            mode = choice;
            load(0);
        });
    }

    private static String filterName(Optional<Mode> filter) {
        return filter.isPresent() ? Text.of("mode", filter.get()) : Text.get("history.all");
    }

    private void load(int selectedRow) {
        Tasks tasks = navigator.tasks();
        GameHistory history = store.archive().history();
        Optional<Mode> chosen = mode;
        tasks.inDatabase(() -> new PagedGames(tasks, history, chosen, selectedRow, this::showNewPage), games -> {
            table.setEmptyText(Text.get("history.empty"));
            table.setRows(games);
            table.selectRow(selectedRow);
            count.setText(Text.get("history.count", games.size()));
            enableButtons();
        });
    }

    private void showNewPage() {
        table.refreshRows();
        enableButtons();
    }

    private Optional<GameRecord> selected() {
        return table.selected().flatMap(row -> row);
    }

    private Runnable onSelected(Consumer<GameRecord> action) {
        return () -> selected().ifPresent(action);
    }

    private void enableButtons() {
        Optional<GameRecord> game = selected();
        // An imported match is several games. Its own screen has the buttons for each of them.
        boolean match = game.flatMap(GameColumns::match).isPresent();
        List.of(watch, review, delete).forEach(button -> button.setEnabled(game.isPresent()));
        List.of(chart, export).forEach(button -> button.setEnabled(game.isPresent() && !match));
        watch.setText(Text.get(match ? "history.rounds" : "history.watch"));
        resume.setEnabled(game.filter(one ->
                        !one.result().over() && !one.imported() && one.friends().isEmpty())
                .isPresent());
        Optional<StoredReplay> solo = game.flatMap(GameRecord::replay).filter(replay -> !match);
        own.setVisible(solo.isPresent());
        own.setSelected(solo.filter(StoredReplay::hasOwnSide).isPresent());
    }

    /** Notes whether the player of an imported solo game is the user. */
    private void claim(StoredReplay solo) {
        Optional<String> name = solo.players().stream().findFirst().filter(player -> own.isSelected());
        navigator
                .tasks()
                .updateDatabase(() -> store.archive().imports().setOwn(name, solo.players()), this::onShow, reason -> {
                    enableButtons();
                    navigator.stage().explainFailure(reason);
                });
    }

    private void watch(GameRecord game) {
        if (game.replay().isPresent()) {
            routes.open(game.replay().get());
            return;
        }
        navigator.tasks().inDatabase(() -> Attempt.of(store.archive().saved(game.id())), routes::watch);
    }

    private void review(GameRecord game) {
        if (game.friends().isPresent()) {
            routes.reviewMatch(() -> MatchGame.upTo(store.reopen(game.id()), store.archive()));
            return;
        }
        game.replay()
                .filter(replay -> GameColumns.match(game).isPresent())
                .ifPresentOrElse(
                        match -> routes.reviewMatch(() -> MatchGame.of(match, store.archive())),
                        () -> navigator.tasks().inDatabase(() -> store.reopen(game.id()), routes::review));
    }

    private void resume(GameRecord game) {
        navigator.tasks().inDatabase(() -> store.reopen(game.id()), onResume);
    }

    private void chart(GameRecord game) {
        navigator.tasks().inDatabase(() -> store.archive().saved(game.id()), routes::chart);
    }

    private void export(GameRecord game) {
        String name = Text.get("file.gameName", Text.day(game.played()));
        FileDialogs.Export write = file -> SaveFile.write(file, store.archive().saved(game.id()));
        files.save(name, SaveFile.EXTENSION, write);
    }

    private void askToDelete(GameRecord game) {
        int row = table.getSelectedRow();
        Optional<StoredReplay> replay = game.replay();
        String ownKey = game.competes() ? "history.delete.ranked" : "history.delete.text";
        String warningKey = replay.isPresent() ? "history.delete.imported" : ownKey;
        String warning = Text.get(warningKey, GameColumns.title(game), Text.minute(game.played()));
        Tasks.Action remove = replay.isPresent()
                ? () -> store.archive().imports().delete(replay.get().id())
                : () -> store.archive().delete(game.id());
        Runnable reload = () -> {
            table.requestFocusInWindow();
            load(row);
        };
        Stage stage = navigator.stage();
        Runnable yes = () -> navigator.tasks().updateDatabase(remove, reload, stage::explainFailure);
        stage.open(Sheet.confirmation(replay.isPresent() ? "history.deleteReplay" : "history.delete", warning, yes));
    }
}
