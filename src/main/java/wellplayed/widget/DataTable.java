package wellplayed.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableCellRenderer;
import javax.swing.table.TableColumn;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** A read-only table with one value in each row. Cells are computed only when shown, and never read as HTML. */
public final class DataTable<T> extends JTable {
    private final List<Column<T>> columns;
    private final Model model = new Model();
    private List<T> rows = List.of();
    private String emptyText = "";

    public DataTable(String name, List<Column<T>> columns, int visibleRows) {
        this.columns = columns;
        setModel(model);
        Widgets.named(this, name);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFillsViewportHeight(true);
        getTableHeader().setReorderingAllowed(false);
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        int width = 0;
        for (int i = 0; i < columns.size(); i++) {
            width += configure(getColumnModel().getColumn(i), columns.get(i));
        }
        setPreferredScrollableViewportSize(new Dimension(width, getRowHeight() * visibleRows));
    }

    private int configure(TableColumn view, Column<T> column) {
        int alignment = column.numeric() ? SwingConstants.RIGHT : SwingConstants.LEFT;
        DefaultTableCellRenderer cells = Widgets.plainText(new DefaultTableCellRenderer());
        cells.setHorizontalAlignment(alignment);
        view.setCellRenderer(cells);
        view.setHeaderRenderer((table, value, selected, focused, row, index) -> {
            TableCellRenderer standard = getTableHeader().getDefaultRenderer();
            Component header = standard.getTableCellRendererComponent(table, value, false, false, row, index);
            ((JLabel) header).setHorizontalAlignment(alignment);
            return header;
        });
        view.setPreferredWidth(UIScale.scale(column.width()));
        return view.getPreferredWidth();
    }

    public void setRows(List<T> rows) {
        this.rows = rows;
        model.fireTableDataChanged();
    }

    /** Repaints the rows after their values have changed in place, and keeps the selection. */
    public void refreshRows() {
        if (getRowCount() > 0) {
            model.fireTableRowsUpdated(0, getRowCount() - 1);
        }
    }

    /** Selects a row and scrolls to it. An index out of range selects the first or the last row. */
    public void selectRow(int row) {
        if (getRowCount() > 0) {
            changeSelection(Math.max(0, Math.min(row, getRowCount() - 1)), 0, false, false);
        }
    }

    /** Sets the text that is shown while the table has no rows. */
    public void setEmptyText(String emptyText) {
        this.emptyText = emptyText;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (getRowCount() == 0) {
            try (Pen pen = new Pen(graphics)) {
                Pen.Ink ink = Pen.Ink.plain(Theme.colors().muted(), pen.pixels(Theme.TEXT_SIZE));
                pen.write(emptyText, ink, new Rectangle(pen.sizeOf(this)), Pen.Align.CENTER);
            }
        }
    }

    /** Selects the first row that passes the test, if there is one. */
    public void select(Predicate<T> test) {
        IntStream.range(0, rows.size())
                .filter(row -> test.test(rows.get(row)))
                .findFirst()
                .ifPresent(this::selectRow);
    }

    public Optional<T> selected() {
        return getSelectedRow() < 0 ? Optional.empty() : Optional.of(rows.get(getSelectedRow()));
    }

    /** Calls an action with the selected row when the player presses Enter or double-clicks. */
    public void onOpen(Consumer<T> action) {
        Keys.bindFocused(this, "ENTER", () -> selected().ifPresent(action));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    selected().ifPresent(action);
                }
            }
        });
    }

    /** Ignores Escape, Left and Right, which the table does not need, so that the enclosing screen gets them. */
    @Override
    protected boolean processKeyBinding(KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
        int key = event.getKeyCode();
        return key != KeyEvent.VK_ESCAPE
                && key != KeyEvent.VK_LEFT
                && key != KeyEvent.VK_RIGHT
                && super.processKeyBinding(stroke, event, condition, pressed);
    }

    /** A column: its title, its width before scaling, and the function that formats a row's cell. */
    public record Column<T>(String title, int width, boolean numeric, Function<T, String> cell) {
        /** The width for a small number, such as a rank or a level. */
        public static final int NARROW = 62;

        /** The width for a score, a time or a date. */
        public static final int MEDIUM = 100;

        /** The width for a name, or a date with a time. */
        public static final int WIDE = 156;

        public static <T> Column<T> text(String titleKey, int width, Function<T, String> cell) {
            return new Column<>(Text.get(titleKey), width, false, cell);
        }

        public static <T> Column<T> count(String titleKey, ToLongFunction<T> value) {
            return number(titleKey, NARROW, row -> Text.number(value.applyAsLong(row)));
        }

        public static <T> Column<T> number(String titleKey, int width, Function<T, String> cell) {
            return new Column<>(Text.get(titleKey), width, true, cell);
        }
    }

    private final class Model extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return rows.size();
        }

        @Override
        public int getColumnCount() {
            return columns.size();
        }

        @Override
        public String getColumnName(int column) {
            return columns.get(column).title();
        }

        @Override
        public Object getValueAt(int row, int column) {
            return columns.get(column).cell().apply(rows.get(row));
        }
    }
}
