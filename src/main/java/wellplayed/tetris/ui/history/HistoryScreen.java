package wellplayed.tetris.ui.history;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.GameFiles;
import wellplayed.theme.DataTable;
import wellplayed.theme.Keys;
import wellplayed.theme.Page;
import wellplayed.theme.Sheet;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** Every kept game, the latest first, and what can be done with the selected one. */
public final class HistoryScreen {
    private final Desk desk;
    private final Actions actions;
    private final DataTable<Optional<GameRecord>> table =
            new DataTable<>(Text.get("history.table"), GameColumns.all(), 1);
    private final JLabel count = Widgets.label("", "muted");
    private final JButton watch = Widgets.primaryButton(Text.get("history.watch"), onSelected(this::watch));
    private final JButton review = Widgets.button(Text.get("review.title"), onSelected(this::review));
    private final JButton goOn = Widgets.button(Text.get("history.goOn"), onSelected(this::goOn));
    private final JButton chart = Widgets.button(Text.get("history.chart"), onSelected(this::chart));
    private final JButton export = Widgets.button(Text.get("history.export"), onSelected(this::export));
    private final JButton delete = Widgets.button(Text.get("history.delete"), onSelected(this::askToDelete));
    private Optional<Mode> mode = Optional.empty();

    private HistoryScreen(Desk desk, Actions actions) {
        this.desk = desk;
        this.actions = actions;
        table.getSelectionModel().addListSelectionListener(event -> enableButtons());
        table.onOpen(row -> row.ifPresent(this::watch));
        Keys.bind(table, JComponent.WHEN_FOCUSED, "DELETE", onSelected(this::askToDelete));
        Keys.bind(table, JComponent.WHEN_FOCUSED, "HOME", () -> table.selectRow(0));
        Keys.bind(table, JComponent.WHEN_FOCUSED, "END", () -> table.selectRow(Integer.MAX_VALUE));
        enableButtons();
    }

    /** Shows the screen, with the latest game selected. */
    public static void open(Desk desk, Actions actions, Runnable back) {
        HistoryScreen screen = new HistoryScreen(desk, actions);
        screen.load(0);
        desk.stage().show(screen.page(back));
    }

    private JComponent page(Runnable back) {
        JPanel content = Widgets.clear(new BorderLayout(0, UIScale.scale(Widgets.GAP)));
        JPanel card = Widgets.styled(new JPanel(new BorderLayout()), "card");
        card.add(Widgets.padded(Widgets.scrolling(table), Widgets.GAP));
        content.add(card);
        // Above the table, since notices lie over the bottom of the window.
        content.add(Widgets.spread(Widgets.line(watch, review, goOn, chart, export), delete), BorderLayout.NORTH);
        JPanel page = new JPanel(new BorderLayout()) {
            @Override
            public boolean requestFocusInWindow() {
                return table.requestFocusInWindow();
            }
        };
        page.add(Page.titled(Text.get("history.title"), Widgets.line(count, filter()), content, back));
        return page;
    }

    private JComponent filter() {
        List<Optional<Mode>> choices = Stream.concat(
                        Stream.of(Optional.<Mode>empty()),
                        Stream.of(Mode.values()).map(Optional::of))
                .toList();
        return Widgets.choice(
                Text.get("history.mode"),
                choices,
                mode,
                choice -> choice.map(one -> Text.of("mode", one)).orElseGet(() -> Text.get("history.all")),
                choice -> {
                    mode = choice;
                    load(0);
                });
    }

    private void load(int selectedRow) {
        PagedGames.load(desk, mode, selectedRow, this::showNewPage, games -> {
            table.setEmptyText(Text.get("history.empty"));
            table.setRows(games);
            table.selectRow(selectedRow);
            count.setText(Text.get(games.size() == 1 ? "history.one" : "history.many", games.size()));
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
        List.of(watch, review, chart, export, delete).forEach(button -> button.setEnabled(game.isPresent()));
        goOn.setEnabled(game.isPresent() && !game.get().result().over());
    }

    private void watch(GameRecord game) {
        fetch(keeper -> keeper.archive().saved(game.id()), actions::watch);
    }

    private void review(GameRecord game) {
        fetch(keeper -> keeper.reopen(game.id()), actions::review);
    }

    private void goOn(GameRecord game) {
        fetch(keeper -> keeper.reopen(game.id()), actions::goOn);
    }

    private void chart(GameRecord game) {
        fetch(keeper -> keeper.archive().saved(game.id()), saved -> GameChart.open(desk, saved));
    }

    /** Drops an answer that comes after the player has left the screen. */
    private <T> void fetch(Desk.Question<T> question, Consumer<T> then) {
        desk.ask(question, answer -> {
            if (table.isShowing()) {
                then.accept(answer);
            }
        });
    }

    private void export(GameRecord game) {
        GameFiles.export(
                desk,
                Text.get("file.gameName", Text.day(game.played())),
                SaveFile.EXTENSION,
                (keeper, file) -> SaveFile.write(file, keeper.archive().saved(game.id())));
    }

    private void askToDelete(GameRecord game) {
        int row = table.getSelectedRow();
        String warning = Text.get(
                game.ranked() ? "history.delete.ranked" : "history.delete.text",
                Text.of("mode", game.mode()),
                Text.minute(game.played()));
        Runnable deletion = () -> desk.run(keeper -> keeper.archive().delete(game.id()), () -> {
            table.requestFocusInWindow();
            load(row);
        });
        desk.stage()
                .open(Sheet.confirmation(
                        Text.get("history.delete.title"), warning, Text.get("history.delete.yes"), deletion));
    }

    /** Where the history leads. All are called on the Swing thread. */
    public interface Actions {
        /** Shows a game as a replay. */
        void watch(SavedGame game);

        void review(Attempt game);

        /** Takes a game that is not over in hand again. */
        void goOn(Attempt game);
    }
}
