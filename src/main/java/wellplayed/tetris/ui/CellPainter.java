package wellplayed.tetris.ui;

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
import java.util.function.IntConsumer;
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
import wellplayed.tetris.ui.paint.Grid;
import wellplayed.theme.Keys;
import wellplayed.theme.Pen;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/**
 * Paints and erases the cells of a practice well, with the mouse or with a cursor. As a component it has no size: it is
 * there to hold the focus while the keys move the cursor.
 */
final class CellPainter extends JPanel {
    private final TetrisDisplay display;
    private final IntConsumer edit;
    private final Map<Integer, JButton> brushes = new LinkedHashMap<>();
    private final JLabel help = Widgets.label(Text.get("practice.paint"), "muted");
    private int brush;
    private int stroke;
    private Cell cursor = new Cell(0, 0);

    CellPainter(TetrisDisplay display, IntConsumer edit) {
        this.display = display;
        this.edit = edit;
        Widgets.named(this, Text.get("practice.cursor"));
        setPreferredSize(new Dimension());
        addBrush(Well.GARBAGE, "G", Text.get("practice.grey"));
        Shape.ALL.forEach(shape -> addBrush(shape.color(), shape.name(), shape.title()));
        chooseBrush(Well.GARBAGE);
        listenToMouse();
        listenToKeys();
    }

    /** Returns the words that say how to paint, which follow the focus. */
    JLabel help() {
        return help;
    }

    /** Returns a button for each colour. */
    Collection<JButton> brushes() {
        return brushes.values();
    }

    private void addBrush(int color, String letter, String name) {
        JButton button = Widgets.named(Widgets.styled(Widgets.button("", () -> chooseBrush(color)), "key"), name);
        button.setIcon(new Swatch(() -> display.scene().colorOf(color)));
        button.setToolTipText(name);
        button.setFocusable(false);
        brushes.put(color, button);
        Keys.bind(this, WHEN_FOCUSED, letter, () -> chooseBrush(color));
    }

    private void chooseBrush(int color) {
        brush = color;
        brushes.forEach((number, button) -> button.setSelected(number == color));
    }

    private void listenToMouse() {
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                stroke = SwingUtilities.isRightMouseButton(event)
                        ? Well.EMPTY
                        : cellAt(event).map(CellPainter.this::toggled).orElse(brush);
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                cellAt(event)
                        .filter(cell -> isShowing() && colorOf(cell) != stroke)
                        .ifPresent(cell -> edit.accept(Edit.paint(cell, stroke)));
            }
        };
        display.addMouseListener(mouse);
        display.addMouseMotionListener(mouse);
    }

    private void listenToKeys() {
        Keys.bind(this, WHEN_FOCUSED, "LEFT", () -> moveCursor(-1, 0));
        Keys.bind(this, WHEN_FOCUSED, "RIGHT", () -> moveCursor(1, 0));
        Keys.bind(this, WHEN_FOCUSED, "UP", () -> moveCursor(0, 1));
        Keys.bind(this, WHEN_FOCUSED, "DOWN", () -> moveCursor(0, -1));
        Keys.bind(this, WHEN_FOCUSED, "SPACE", () -> edit.accept(Edit.paint(cursor, toggled(cursor))));
        Keys.bind(this, WHEN_FOCUSED, "ENTER", () -> edit.accept(Edit.paint(cursor, toggled(cursor))));
        Keys.bind(this, WHEN_FOCUSED, "ESCAPE", display::requestFocusInWindow);
        addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                moveCursor(0, 0);
                help.setText(Text.get("practice.cursor.help"));
            }

            @Override
            public void focusLost(FocusEvent event) {
                display.scene().setCursor(Optional.empty());
                help.setText(Text.get("practice.paint"));
            }
        });
    }

    private void moveCursor(int right, int up) {
        TetrisGame game = display.getGame();
        cursor = new Cell(
                Math.floorMod(cursor.x() + right, game.fetchCols()), Math.floorMod(cursor.y() + up, game.fetchRows()));
        display.scene().setCursor(Optional.of(cursor));
    }

    /** A cell that has the brush's colour already is erased. */
    private int toggled(Cell cell) {
        return colorOf(cell) == brush ? Well.EMPTY : brush;
    }

    private int colorOf(Cell cell) {
        return display.getGame().getWell().colorAt(cell.x(), cell.y());
    }

    private Optional<Cell> cellAt(MouseEvent event) {
        double scale = Pen.scaleOf(display);
        Grid grid = display.scene()
                .layOut(Pen.sizeOnScreen(display), display.getGame())
                .grid();
        return grid.cellAt(new Point((int) (event.getX() * scale), (int) (event.getY() * scale)));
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
