package wellplayed.tetris.ui.practice;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.Layout;
import wellplayed.tetris.ui.board.Overlay;
import wellplayed.tetris.ui.board.PlayerBoard;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Keys;
import wellplayed.widget.Widgets;

/**
 * Paints and erases the cells of a practice well, with the mouse or a keyboard cursor. The component has no size, and
 * exists only to hold the focus while the keys move the cursor.
 */
final class CellPainter extends JPanel implements Overlay {
    private final Session session;
    private final PlayerBoard board;
    private final Map<Integer, JButton> brushes = new LinkedHashMap<>();
    private final JLabel help = Widgets.label(Text.get("practice.paint"), "muted");
    private int brush;
    private int dragColor;
    private Cell cursor = new Cell(0, 0);

    CellPainter(Session session, PlayerBoard board) {
        this.session = session;
        this.board = board;
        Widgets.named(this, Text.get("practice.cursor"));
        setPreferredSize(new Dimension());
        addBrush(Well.GARBAGE, "G", Text.get("practice.grey"));
        Shape.ALL.forEach(shape -> addBrush(shape.color(), shape.name(), shape.title()));
        chooseBrush(Well.GARBAGE);
        listenToMouse();
        listenToKeys();
    }

    /** Returns the label that explains how to paint. Its text changes while the cursor is in use. */
    JLabel help() {
        return help;
    }

    /** Returns a button for each colour. */
    Collection<JButton> brushes() {
        return brushes.values();
    }

    private void addBrush(int color, String letter, String name) {
        JButton button = Widgets.named(Widgets.styled(Widgets.button("", () -> chooseBrush(color)), "key"), name);
        button.setIcon(new Swatch(() -> board.painter().tiles().color(color)));
        button.setToolTipText(name);
        button.setFocusable(false);
        brushes.put(color, button);
        Keys.bindFocused(this, letter, () -> chooseBrush(color));
    }

    private void chooseBrush(int color) {
        brush = color;
        brushes.forEach((number, button) -> button.setSelected(number == color));
    }

    private void listenToMouse() {
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                dragColor = SwingUtilities.isRightMouseButton(event)
                        ? Well.EMPTY
                        : cellAt(event).map(CellPainter.this::toggled).orElse(brush);
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                cellAt(event)
                        .filter(cell -> isShowing() && colorOf(cell) != dragColor)
                        .ifPresent(cell -> paint(cell, dragColor));
            }
        };
        board.view().addMouseListener(mouse);
        board.view().addMouseMotionListener(mouse);
    }

    private void listenToKeys() {
        Keys.bindFocused(this, "LEFT", () -> moveCursor(-1, 0));
        Keys.bindFocused(this, "RIGHT", () -> moveCursor(1, 0));
        Keys.bindFocused(this, "UP", () -> moveCursor(0, 1));
        Keys.bindFocused(this, "DOWN", () -> moveCursor(0, -1));
        Keys.bindFocused(this, "SPACE", () -> paint(cursor, toggled(cursor)));
        Keys.bindFocused(this, "ENTER", () -> paint(cursor, toggled(cursor)));
        Keys.bindFocused(this, "ESCAPE", board.view()::requestFocusInWindow);
        addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                moveCursor(0, 0);
                help.setText(Text.get("practice.cursor.help"));
            }

            @Override
            public void focusLost(FocusEvent event) {
                board.painter().remove(CellPainter.this);
                help.setText(Text.get("practice.paint"));
            }
        });
    }

    private void moveCursor(int right, int up) {
        TetrisGame game = session.game();
        cursor = new Cell(
                Math.floorMod(cursor.x() + right, game.fetchCols()), Math.floorMod(cursor.y() + up, game.fetchRows()));
        board.painter().add(this);
    }

    /** Resumes the game and takes the focus, so that the arrow keys move the cursor. */
    void useCursor() {
        session.goOn();
        requestFocusInWindow();
    }

    @Override
    public void drawOnTop(Pen pen, Layout layout) {
        pen.frame(
                Theme.colors().accent(), layout.grid().square(cursor.x(), cursor.y()), (int) Math.ceil(pen.pixels(2)));
    }

    private void paint(Cell cell, int color) {
        session.game().makeMove(Edit.paint(cell, color));
    }

    /** Returns the colour to give a cell: the brush's colour, or empty if the cell has that colour already. */
    private int toggled(Cell cell) {
        return colorOf(cell) == brush ? Well.EMPTY : brush;
    }

    private int colorOf(Cell cell) {
        return session.game().getWell().colorAt(cell.x(), cell.y());
    }

    private Optional<Cell> cellAt(MouseEvent event) {
        double scale = Pen.scaleOf(board.view());
        Layout layout = board.painter().layOut(Pen.sizeOnScreen(board.view()), session.game());
        return layout.grid().cellAt(new Point((int) (event.getX() * scale), (int) (event.getY() * scale)));
    }

    private record Swatch(Supplier<Color> color) implements Icon {
        @Override
        public void paintIcon(Component component, Graphics graphics, int x, int y) {
            graphics.setColor(color.get());
            graphics.fillRect(x, y, getIconWidth(), getIconHeight());
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(Widgets.WIDE_GAP);
        }

        @Override
        public int getIconHeight() {
            return getIconWidth();
        }
    }
}
