package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.tetris.records.Accuracy;
import wellplayed.tetris.records.CoachNotes;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Habit;
import wellplayed.tetris.records.Habits;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.records.ScheduledPuzzle;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.exercise.Tooltips;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Keys;
import wellplayed.widget.Widgets;

/** Shows the player's habits in one mode, and offers exercises. Meanwhile it reviews the games that lack a review. */
public final class CoachScreen extends TitledScreen {
    private static final int SIDEBAR_WIDTH = 214;

    private final Routes routes;
    private final CoachNotes notes;
    private final JButton due = Widgets.primaryButton(Text.get("puzzle.title"), () -> open(duePuzzles(true)));
    private final JButton oldDue = Widgets.button("", () -> open(duePuzzles(false)));
    private final JButton filter = Widgets.button(Text.get("puzzle.filter"), this::openFilter);
    private final JPanel modeChoice = Widgets.clear(new BorderLayout());
    private final JLabel games = Widgets.label("", "muted");
    private final JLabel accuracy = Widgets.label("", "");
    private final JPanel body = Widgets.clear(new BorderLayout());
    private final HabitList list = new HabitList(this::showHabit);
    private final HabitView detail;
    private final HabitPlaceholder placeholder;
    private final CatchUp catchUp;
    private Optional<Mode> mode = Optional.empty();
    private List<ScheduledPuzzle> puzzles = List.of();

    public CoachScreen(Navigator navigator, Routes routes, GameStore store, Tiles tiles) {
        super(navigator, Text.get("coach.title"));
        this.routes = routes;
        notes = store.archive().coachNotes();
        catchUp = new CatchUp(navigator, store.archive(), this::refresh);
        detail = new HabitView(tiles, routes, this::open);
        placeholder = new HabitPlaceholder(tiles);
        Keys.bindFocused(list, "ENTER", detail::practise);
        JButton drill = Widgets.button(Text.get("finesse.drill"), routes::finesseDrill);
        Tooltips.explain(drill, drill.getText());
        setTools(drill, filter, due);
        JPanel columns = Widgets.clear(new BorderLayout(UIScale.scale(Widgets.GAP), 0));
        columns.add(sidebar(), BorderLayout.WEST);
        columns.add(body);
        setContent(columns);
    }

    private JPanel sidebar() {
        games.setToolTipText(Text.get("coach.help", Habits.RECENT_GAMES));
        accuracy.setToolTipText(Text.get("progress.accuracy.tip"));
        oldDue.setToolTipText(Text.get("puzzle.old.tip"));
        oldDue.setVisible(false);
        JPanel header = Widgets.column(Widgets.GAP / 2, modeChoice, games, accuracy, catchUp);
        JPanel sidebar =
                Widgets.headed(Widgets.GAP, header, Widgets.footed(Widgets.GAP, Widgets.scrolling(list), oldDue));
        sidebar.setPreferredSize(new Dimension(UIScale.scale(SIDEBAR_WIDTH), 0));
        return sidebar;
    }

    /** Opens on the mode that was played last, and keeps the player's own choice when they come back from a puzzle. */
    @Override
    public void onShow() {
        // The tries that were just made may have changed which puzzles are due.
        List.of(due, oldDue, filter).forEach(button -> button.setEnabled(false));
        mode.ifPresentOrElse(catchUp::start, () -> navigator.tasks().inDatabase(notes::lastMode, this::showFirst));
    }

    private void showFirst(Mode first) {
        JComboBox<String> modes = Widgets.choice(
                Text.get("history.mode"), Progress.MODES, first, each -> Text.of("mode", each), this::choose);
        Widgets.replaceContent(modeChoice, modes);
        choose(first);
    }

    private void choose(Mode chosen) {
        mode = Optional.of(chosen);
        list.clearSelection();
        catchUp.start(chosen);
    }

    private void refresh() {
        Mode asked = mode.orElseThrow();
        navigator.tasks().inDatabase(() -> new Stored(notes.habits(asked), notes.puzzles()), stored -> {
            if (mode.equals(Optional.of(asked))) {
                showPuzzles(stored.puzzles());
                showFigures(stored.habits());
                showHabits(stored.habits());
            }
        });
    }

    private void showPuzzles(List<ScheduledPuzzle> all) {
        puzzles = all;
        int proven = duePuzzles(true).size();
        due.setText(Text.get("puzzle.some", proven));
        due.setEnabled(proven > 0);
        int old = duePuzzles(false).size();
        oldDue.setText(Text.get("puzzle.old", old));
        oldDue.setEnabled(true);
        oldDue.setVisible(old > 0);
        filter.setEnabled(!puzzles.isEmpty());
    }

    private void showFigures(Habits habits) {
        String reviewed = Text.get("coach.reviewed", habits.games());
        games.setText(
                habits.imported() > 0 ? reviewed + ", " + Text.get("coach.imported", habits.imported()) : reviewed);
        games.setVisible(habits.games() > 0);
        Accuracy overall = habits.accuracy();
        accuracy.setText(Text.get("coach.accuracy", overall.value(), overall.bricks()));
        accuracy.setVisible(overall.isMeaningful());
    }

    private void showHabits(Habits habits) {
        boolean hasHabits = !habits.ranked().isEmpty();
        String reason = catchUp.isPending() ? "coach.notYet" : habits.games() > 0 ? "coach.clean" : "coach.empty";
        placeholder.setReason(Text.get(reason, Text.of("mode", habits.mode())));
        list.show(habits.ranked());
        list.setVisible(hasHabits);
        setFirstFocus(hasHabits ? list : (JComponent) modeChoice.getComponent(0));
        boolean isFirst = body.getComponentCount() == 0;
        JPanel shown = hasHabits ? detail : placeholder;
        if (shown.getParent() == null) { // Adding it again would take the focus from it.
            Widgets.replaceContent(body, shown);
        }
        if (isFirst) {
            navigator.stage().takeFocus();
        }
    }

    private void showHabit(Habit habit) {
        Mode shown = mode.orElseThrow();
        detail.show(
                habit,
                ScheduledPuzzle.select(puzzles, puzzle -> puzzle.mode() == shown && puzzle.isAbout(habit.fault())));
    }

    /** Returns the puzzles that are due today: either the proven ones, or those that are left from the old method. */
    private List<Puzzle> duePuzzles(boolean proven) {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        return ScheduledPuzzle.select(puzzles, puzzle -> puzzle.isDue(today) && puzzle.isProven() == proven);
    }

    private void openFilter() {
        navigator.stage().open(new PuzzleFilter(puzzles, LocalDate.now(ZoneOffset.UTC), this::open).sheet());
    }

    private void open(List<Puzzle> chosen) {
        routes.puzzles(chosen, Optional.empty());
    }

    private record Stored(Habits habits, List<ScheduledPuzzle> puzzles) {}
}
