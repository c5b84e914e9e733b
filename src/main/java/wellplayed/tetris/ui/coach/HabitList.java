package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.text.Position;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.records.Frequency.Trend;
import wellplayed.tetris.records.Habit;
import wellplayed.tetris.ui.exercise.Tooltips;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** The list of a player's habits. Each has a bar for its share of the cost, and says so if it has a trend. */
final class HabitList extends JList<Habit> {
    private static final int BAR_STEPS = 1000;
    private static final double SELECTION_TINT = 0.2;

    HabitList(Consumer<Habit> onSelect) {
        Widgets.named(this, Text.get("coach.habits"));
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setOpaque(false);
        setCellRenderer((list, habit, index, selected, focused) -> render(habit, selected, focused));
        addListSelectionListener(event -> selected().ifPresent(onSelect));
        // The list ignores Left and Right, so that they can move the focus.
        getInputMap().put(KeyStroke.getKeyStroke("LEFT"), "none");
        getInputMap().put(KeyStroke.getKeyStroke("RIGHT"), "none");
    }

    /** Shows other habits. If the player has moved from the first to another kind of error, that stays selected. */
    void show(List<Habit> habits) {
        Optional<Fault> chosen =
                selected().filter(habit -> getSelectedIndex() > 0).map(Habit::fault);
        setListData(habits.toArray(Habit[]::new));
        int index = IntStream.range(0, habits.size())
                .filter(i -> chosen.equals(Optional.of(habits.get(i).fault())))
                .findFirst()
                .orElse(0);
        setSelectedIndex(index);
        ensureIndexIsVisible(index);
    }

    private Optional<Habit> selected() {
        return Optional.ofNullable(getSelectedValue());
    }

    private Component render(Habit habit, boolean selected, boolean focused) {
        Palette colors = Theme.colors();
        JProgressBar bar = new JProgressBar(0, BAR_STEPS);
        bar.setValue((int) (BAR_STEPS * habit.share()));
        JLabel share = Widgets.label(Text.get("habit.share", Text.percent(habit.share(), 0)), "muted");
        JLabel trend = Widgets.label(Text.of("trend", habit.trend()), habit.trend() == Trend.RARER ? "good" : "bad");
        JPanel cell = new JPanel(new BorderLayout());
        cell.add(Widgets.column(
                2, Widgets.label(habit.fault().title(), focused ? "lit" : ""), bar, Widgets.spread(share, trend)));
        Color tinted = Palette.mix(colors.background(), colors.accent(), SELECTION_TINT);
        cell.setBackground(selected ? tinted : colors.background());
        cell.setBorder(new FlatEmptyBorder(Widgets.GAP, Widgets.GAP, Widgets.GAP, Widgets.GAP));
        Tooltips.explain(cell, habit.fault().title());
        return Widgets.named(cell, String.join(", ", habit.fault().title(), share.getText(), trend.getText()));
    }

    /** Typing a letter selects the next habit whose title begins with it. */
    @Override
    public int getNextMatch(String prefix, int start, Position.Bias bias) {
        int size = getModel().getSize();
        return IntStream.range(start, start + size)
                .map(index -> index % size)
                .filter(index -> getModel()
                        .getElementAt(index)
                        .fault()
                        .title()
                        .regionMatches(true, 0, prefix, 0, prefix.length()))
                .findFirst()
                .orElse(-1);
    }
}
