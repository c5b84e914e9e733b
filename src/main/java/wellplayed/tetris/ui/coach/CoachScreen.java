package wellplayed.tetris.ui.coach;

import java.awt.BorderLayout;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.records.CoachNotes;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Habit;
import wellplayed.tetris.records.Habits;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.records.ScheduledPuzzle;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Keys;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** Shows the player's habits in one mode, and offers exercises. Meanwhile it reviews the games that lack a review. */
public final class CoachScreen extends TitledScreen {
    private final Routes routes;
    private final CoachNotes notes;
    private final JButton due = Widgets.primaryButton(Text.get("puzzle.title"), this::openDue);
    private final JButton filter = Widgets.button(Text.get("puzzle.filter"), this::openFilter);
    private final JPanel heading = Widgets.clear(new BorderLayout(Widgets.WIDE_GAP, 0));
    private final JLabel summary = Widgets.label("", "muted");
    private final JPanel body = Widgets.clear(new BorderLayout());
    private final HabitList list = new HabitList(this::showHabit);
    private final JScrollPane listPane = Widgets.scrolling(list);
    private final HabitView detail;
    private final CatchUp catchUp;
    private Optional<Mode> mode = Optional.empty();
    private List<ScheduledPuzzle> puzzles = List.of();

    public CoachScreen(Navigator navigator, Routes routes, GameStore store, Tiles tiles) {
        super(navigator, Text.get("coach.title"));
        this.routes = routes;
        notes = store.archive().coachNotes();
        catchUp = new CatchUp(navigator, store.archive(), this::refresh);
        detail = new HabitView(tiles, this::open);
        Keys.bindFocused(list, "ENTER", detail::practise);
        JButton drill = Widgets.button(Text.get("finesse.drill"), routes::finesseDrill);
        Tooltips.explain(drill, drill.getText());
        setTools(drill, filter, due);
        summary.setToolTipText(Text.get("coach.help", Habits.RECENT_GAMES));
        heading.add(summary);
        JPanel columns = Widgets.clear(new BorderLayout(Widgets.GAP, 0));
        columns.add(Widgets.headed(Widgets.GAP, catchUp, listPane), BorderLayout.WEST);
        columns.add(body);
        setContent(Widgets.headed(Widgets.GAP, heading, columns));
    }

    /** Opens on the mode that was played last, and keeps the player's own choice when they come back from a puzzle. */
    @Override
    public void onShow() {
        due.setEnabled(false);
        filter.setEnabled(false);
        mode.ifPresentOrElse(this::choose, () -> navigator.tasks().inDatabase(notes::lastMode, this::showFirst));
    }

    private void showFirst(Mode first) {
        heading.add(
                Widgets.choice(
                        Text.get("history.mode"), Progress.MODES, first, each -> Text.of("mode", each), this::choose),
                BorderLayout.WEST);
        heading.revalidate();
        choose(first);
    }

    private void choose(Mode chosen) {
        mode = Optional.of(chosen);
        refresh();
        catchUp.start(chosen);
    }

    private void refresh() {
        Mode asked = mode.orElseThrow();
        navigator
                .tasks()
                .inDatabase(
                        () -> new Known(
                                notes.habits(asked),
                                notes.puzzles(),
                                notes.unreviewed(asked).size()),
                        this::show);
    }

    private void show(Known known) {
        Habits habits = known.habits();
        if (!mode.equals(Optional.of(habits.mode()))) {
            return;
        }
        puzzles = known.puzzles();
        int dueCount = duePuzzles().size();
        due.setText(Text.get("puzzle.some", dueCount));
        due.setEnabled(dueCount > 0);
        filter.setEnabled(!puzzles.isEmpty());
        summary.setText(summaryOf(habits));
        list.show(habits.ranked());
        listPane.setVisible(!habits.ranked().isEmpty());
        if (habits.ranked().isEmpty()) {
            String key = known.unreviewed() > 0 ? "coach.notYet" : habits.games() > 0 ? "coach.clean" : "coach.empty";
            Paragraph message = new Paragraph(Text.get(key, Text.of("mode", habits.mode())), "heading");
            Paragraph help = new Paragraph(Text.get("coach.help", Habits.RECENT_GAMES), "muted");
            Widgets.replaceContent(body, Widgets.card(Widgets.column(Widgets.GAP, message, help)));
        } else if (detail.getParent() == null) { // Adding it again would take the focus from it.
            Widgets.replaceContent(body, detail);
        }
    }

    private static String summaryOf(Habits habits) {
        List<String> parts = new ArrayList<>();
        if (habits.games() > 0) {
            parts.add(Text.get("coach.reviewed", habits.games()));
        }
        if (habits.imported() > 0) {
            parts.add(Text.get("coach.imported", habits.imported()));
        }
        if (habits.accuracy().isMeaningful()) {
            parts.add(Text.get(
                    "coach.accuracy",
                    habits.accuracy().value(),
                    habits.accuracy().bricks()));
        }
        return String.join("  ·  ", parts);
    }

    private void showHabit(Habit habit) {
        Optional<Fault> fault = Optional.of(habit.fault());
        detail.show(
                habit,
                ScheduledPuzzle.select(
                        puzzles,
                        puzzle -> mode.equals(Optional.of(puzzle.mode()))
                                && puzzle.fault().equals(fault)));
    }

    private List<Puzzle> duePuzzles() {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        return ScheduledPuzzle.select(puzzles, puzzle -> puzzle.isDue(today));
    }

    private void openDue() {
        open(duePuzzles());
    }

    private void openFilter() {
        navigator.stage().open(new PuzzleFilter(puzzles, LocalDate.now(ZoneOffset.UTC), this::open).sheet());
    }

    private void open(List<Puzzle> chosen) {
        routes.puzzles(chosen, Optional.empty());
    }

    /** What the database holds for the screen. {@code unreviewed} counts the recent games that lack a review. */
    private record Known(Habits habits, List<ScheduledPuzzle> puzzles, int unreviewed) {}
}
