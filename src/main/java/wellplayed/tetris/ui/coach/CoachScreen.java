package wellplayed.tetris.ui.coach;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Habit;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.DataTable;
import wellplayed.widget.DataTable.Column;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** Reviews any recent games that lack a review, then shows the player's habits, and offers exercises. */
public final class CoachScreen extends TitledScreen {
    private final GameStore store;
    private final CoachNotes notes;
    private final JButton puzzles;
    private List<Puzzle> due = List.of();

    public CoachScreen(Navigator navigator, Routes routes, GameStore store) {
        super(navigator, Text.get("coach.title"));
        this.store = store;
        notes = store.archive().coachNotes();
        puzzles = Widgets.primaryButton(Text.get("puzzle.title"), () -> routes.puzzles(due, Optional.empty()));
        JButton drill = Widgets.button(Text.get("finesse.drill"), routes::finesseDrill);
        Tooltips.explain(drill, drill.getText());
        setTools(drill, puzzles);
    }

    @Override
    public void onShow() {
        puzzles.setEnabled(false);
        navigator.tasks().inDatabase(notes::unreviewed, ids -> reviewGames(ids, 0));
    }

    /** Reviews the games one after another, and then shows the habits. */
    private void reviewGames(List<Long> ids, int done) {
        if (done == ids.size()) {
            showHabits();
            return;
        }
        Runnable next = () -> reviewGames(ids, done + 1);
        Consumer<Attempt> review = game -> {
            if (Review.isPossible(game.game())) {
                String caption = Text.get("coach.catchingUp", done + 1, ids.size());
                setContent(new ReviewProgress(
                        navigator, notes, game, caption, (result, id) -> next.run(), this::showHabits));
            } else {
                next.run();
            }
        };
        navigator.tasks().inDatabase(() -> store.reopen(ids.get(done)), review, reason -> {
            navigator.stage().noticeOnce(Text.get("coach.skipped", reason));
            next.run();
        });
    }

    private void showHabits() {
        List<Column<Habit>> columns = List.of(
                Column.text("coach.fault", Column.WIDE + Column.NARROW, habit -> Text.of("fault", habit.fault())),
                Column.number("coach.share", Column.NARROW, habit -> Text.percent(habit.share(), 0)),
                Column.number("coach.earlier", Column.NARROW, habit -> rate(habit.earlier())),
                Column.number("coach.lately", Column.NARROW, habit -> rate(habit.lately())),
                Column.text("coach.trend", Column.MEDIUM, habit -> Text.of("trend", habit.trend())));
        DataTable<Habit> table = new DataTable<>(Text.get("coach.habits"), columns, 1);
        Tooltips.explainRows(table);
        Paragraph help = new Paragraph(Text.get("coach.help", CoachNotes.RECENT_GAMES), "muted");
        JPanel heading = Widgets.column(2, Widgets.label(Text.get("coach.habits"), "heading"), help);
        setContent(Widgets.card(Widgets.headed(Widgets.GAP, heading, Widgets.scrolling(table))));
        navigator.stage().takeFocus();
        navigator.tasks().inDatabase(notes::habits, habits -> {
            table.setEmptyText(Text.get("coach.empty"));
            table.setRows(habits);
        });
        navigator.tasks().inDatabase(notes::recentImports, count -> {
            if (count > 0) {
                heading.add(Widgets.label(Text.get("coach.imported", count), "muted"));
                heading.revalidate();
            }
        });
        navigator.tasks().inDatabase(() -> notes.due(LocalDate.now(ZoneOffset.UTC)), today -> {
            due = today;
            puzzles.setText(Text.get("puzzle.some", due.size()));
            puzzles.setEnabled(!due.isEmpty());
        });
    }

    private static String rate(double value) {
        return Double.isNaN(value) ? Text.get("format.none") : Text.get("review.percent", value);
    }
}
