package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.records.CoachNotes;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.Habit;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.theme.DataTable;
import wellplayed.theme.DataTable.Column;
import wellplayed.theme.Page;
import wellplayed.theme.Paragraph;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** The player's habits over the recent games, which are reviewed first where they have not been, and the ways to practise. */
public final class CoachScreen {
    private static final double PERCENT = 100;

    private final Desk desk;

    private final JPanel content = Widgets.clear(new BorderLayout());
    private final JButton puzzles;
    private List<Puzzle> due = List.of();

    private CoachScreen(Desk desk, Consumer<List<Puzzle>> practise) {
        this.desk = desk;
        puzzles = Widgets.primaryButton(Text.get("puzzle.title"), () -> practise.accept(due));
        puzzles.setEnabled(false);
    }

    public static void open(Desk desk, Consumer<List<Puzzle>> practise, Runnable drill, Runnable back) {
        CoachScreen screen = new CoachScreen(desk, practise);
        JPanel tools = Widgets.line(Widgets.button(Text.get("finesse.drill"), drill), screen.puzzles);
        desk.stage().show(Page.titled(Text.get("coach.title"), tools, screen.content, back));
        desk.ask(keeper -> keeper.archive().coachNotes().unreviewed(), ids -> screen.catchUp(ids, 0));
    }

    private void catchUp(List<Long> ids, int done) {
        if (!content.isShowing()) {
            return;
        } else if (done == ids.size()) {
            showHabits();
            return;
        }
        desk.ask(
                keeper -> keeper.reopen(ids.get(done)),
                game -> {
                    Runnable goOn = () -> catchUp(ids, done + 1);
                    if (content.isShowing() && Review.isPossible(game.game())) {
                        String caption = Text.get("coach.catchingUp", done + 1, ids.size());
                        Widgets.replaceContent(
                                content,
                                new Reviewing(desk, game, caption, (review, id) -> goOn.run(), this::showHabits));
                    } else {
                        goOn.run();
                    }
                },
                reason -> {
                    desk.workshop().notice(Text.get("coach.skipped", reason));
                    catchUp(ids, done + 1);
                });
    }

    private void showHabits() {
        DataTable<Habit> table = new DataTable<>(
                Text.get("coach.habits"),
                List.of(
                        Column.text(
                                "coach.fault", Column.WIDE + Column.NARROW, habit -> Text.of("fault", habit.fault())),
                        Column.number(
                                "coach.share",
                                Column.NARROW,
                                habit -> Text.get("value.percent", Math.round(PERCENT * habit.share()))),
                        Column.number("coach.earlier", Column.NARROW, habit -> rate(habit.earlier())),
                        Column.number("coach.lately", Column.NARROW, habit -> rate(habit.lately())),
                        Column.text("coach.trend", Column.MEDIUM, habit -> Text.of("trend", habit.trend()))),
                1);
        JPanel card = Widgets.clear(new BorderLayout(0, UIScale.scale(Widgets.GAP)));
        card.add(
                Widgets.column(
                        2,
                        Widgets.label(Text.get("coach.habits"), "heading"),
                        new Paragraph(Text.get("coach.help", CoachNotes.RECENT_GAMES), "muted")),
                BorderLayout.NORTH);
        card.add(Widgets.scrolling(table));
        Widgets.replaceContent(content, Widgets.card(card));
        desk.stage().takeFocus();
        desk.ask(keeper -> keeper.archive().coachNotes().habits(), habits -> {
            table.setEmptyText(Text.get("coach.empty"));
            table.setRows(habits);
        });
        desk.ask(keeper -> keeper.archive().coachNotes().due(LocalDate.now(ZoneOffset.UTC)), today -> {
            due = today;
            puzzles.setText(Text.get("puzzle.some", due.size()));
            puzzles.setEnabled(!due.isEmpty());
        });
    }

    private static String rate(double value) {
        return Double.isNaN(value) ? Text.get("format.none") : Text.get("review.percent", value);
    }
}
