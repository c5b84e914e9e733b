package wellplayed.tetris.ui.training;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.DefaultListModel;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import wellplayed.tetris.records.DrillRecord;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.tetris.ui.training.Training.Context;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Theme;
import wellplayed.widget.Keys;
import wellplayed.widget.Widgets;

/** A screen with a list of choices at the left, and a card about the selected one. Enter starts that one. */
abstract class ChoiceScreen<T> extends TitledScreen {
    private static final int LIST_WIDTH = 224;
    private static final int ROW_PADDING = 6;
    private static final double SELECTION_TINT = 0.2;

    final Context context;
    final StackView picture;
    final JLabel title = Widgets.label("", "title");

    private final DefaultListModel<T> choices = new DefaultListModel<>();
    private final JList<T> list = new JList<>(choices);
    private Map<String, DrillRecord> records = Map.of();

    ChoiceScreen(Context context, String titleKey) {
        super(context.navigator(), Text.get(titleKey));
        this.context = context;
        picture = new StackView(context.tiles());
        Widgets.named(list, Text.get(titleKey));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setOpaque(false);
        list.setCellRenderer((source, choice, index, selected, focused) -> render(choice, selected, focused));
        list.addListSelectionListener(event -> selected().ifPresent(this::describe));
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    startSelected();
                }
            }
        });
        // The list ignores Left and Right, so that they can move the focus, and leaves pasting to the window.
        for (KeyStroke key : List.of(
                KeyStroke.getKeyStroke("LEFT"), KeyStroke.getKeyStroke("RIGHT"), Keys.shortcut(KeyEvent.VK_V))) {
            list.getInputMap().put(key, "none");
        }
        Keys.bindFocused(list, "ENTER", this::startSelected);
        setFirstFocus(list);
    }

    abstract String nameOf(T choice);

    /** Returns a few characters on how the player has done at a choice, or an empty text. */
    abstract String progressOf(T choice);

    /** Fills the card. */
    abstract void describe(T choice);

    abstract void start(T choice);

    /** Lays the screen out, with the card's parts above and below its picture. */
    final void setUp(List<T> all, JComponent above, JComponent below) {
        JComponent side = Widgets.scrolling(list);
        side.setPreferredSize(new Dimension(UIScale.scale(LIST_WIDTH), 0));
        JPanel columns = Widgets.clear(new BorderLayout(UIScale.scale(Widgets.GAP), 0));
        columns.add(side, BorderLayout.WEST);
        JPanel header = Widgets.column(Widgets.GAP / 2, title, above);
        columns.add(Widgets.card(Widgets.headed(Widgets.GAP, header, Widgets.footed(Widgets.GAP, picture, below))));
        setContent(columns);
        choices.addAll(all);
        list.setSelectedIndex(0);
    }

    @Override
    public void onShow() {
        selected().ifPresent(this::describe);
        context.loadRecords(found -> {
            records = found;
            list.repaint();
            onRecords();
        });
    }

    /** Is called once the player's records have been read. */
    void onRecords() {
        selected().ifPresent(this::describe);
    }

    final DrillRecord recordOf(String drill) {
        return records.getOrDefault(drill, DrillRecord.NONE);
    }

    /** Returns the share of the tries at a drill that passed, or an empty text if there were none. */
    final String successRateOf(String drill) {
        DrillRecord tried = recordOf(drill);
        return tried.tries() == 0 ? "" : Text.percent(tried.successRate(), 0);
    }

    final Optional<T> selected() {
        return Optional.ofNullable(list.getSelectedValue());
    }

    final void select(T choice) {
        list.setSelectedValue(choice, true);
    }

    /** Puts the player's own choice first in the list, in place of an earlier one of its name, and shows it. */
    final void offer(T own) {
        if (nameOf(choices.get(0)).equals(nameOf(own))) {
            choices.remove(0);
        }
        choices.add(0, own);
        list.setSelectedIndex(0);
        list.ensureIndexIsVisible(0);
        navigator.open(this);
    }

    final void startSelected() {
        selected().ifPresent(this::start);
    }

    private Component render(T choice, boolean selected, boolean focused) {
        Palette colors = Theme.colors();
        JLabel progress = Widgets.label(progressOf(choice), "muted");
        JPanel cell = new JPanel(new BorderLayout());
        cell.add(Widgets.label(nameOf(choice), focused ? "lit" : ""));
        cell.add(progress, BorderLayout.EAST);
        cell.setBackground(
                selected ? Palette.mix(colors.background(), colors.accent(), SELECTION_TINT) : colors.background());
        cell.setBorder(new FlatEmptyBorder(ROW_PADDING, Widgets.GAP, ROW_PADDING, Widgets.GAP));
        return Widgets.named(cell, (nameOf(choice) + " " + progress.getText()).strip());
    }
}
