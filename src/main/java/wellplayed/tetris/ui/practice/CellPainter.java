package wellplayed.tetris.ui.practice;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.BoardMouse;
import wellplayed.tetris.ui.board.Headroom;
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
final class CellPainter extends JPanel implements Overlay, BoardMouse.Brush {
    private final Session session;
    private final PlayerBoard board;
    private final Map<Integer, JButton> brushes = new LinkedHashMap<>();
    private final JLabel help = Widgets.label(Text.get("brush.keys"), "muted");
    private final JButton moving = mouseChoice("mouse.moves", false);
    private final JButton painting = mouseChoice("mouse.paints", true);
    private final JPanel choice =
            PracticeTools.centredLine(Widgets.label(Text.get("mouse.title"), "muted"), moving, painting);
    private @Nullable Stroke stroke;
    private int brush;

    private Cell cursor = new Cell(0, 0);

    CellPainter(Session session, PlayerBoard board) {
        this.session = session;
        this.board = board;
        Widgets.named(this, Text.get("practice.cursor"));
        setPreferredSize(new Dimension());
        addBrush(Well.GARBAGE, "G");
        Shape.ALL.forEach(shape -> addBrush(shape.color(), shape.name()));
        brush = Well.GARBAGE;
        painting.setSelected(true);
        help.setVisible(false);
        listenToKeys();
    }

    /** Returns this painter's part of the toolbar: the choice of what the mouse does, and a button for each colour. */
    JPanel toolbar() {
        JPanel line = PracticeTools.centredLine(this, help, choice);
        brushes.values().forEach(line::add);
        return line;
    }

    /** Follows the session's game. Its rules name the brushes, and the mouse paints only in practice. */
    void update() {
        Setup setup = session.game().getSetup();
        Shape.ALL.forEach(shape -> nameBrush(shape.color(), setup.rules().nameOf(shape)));
        nameBrush(Well.GARBAGE, Text.get("practice.grey"));
        brushes.forEach((color, button) -> button.setSelected(painting.isSelected() && color == brush));
        board.mouse().setBrush(painting.isSelected() && setup.mode().isPractice() ? this : null);
    }

    private void nameBrush(int color, String name) {
        Widgets.named(requireNonNull(brushes.get(color)), name).setToolTipText(Text.get("brush.tip", name));
    }

    private JButton mouseChoice(String textKey, boolean paints) {
        JButton button = PracticeTools.button(textKey, () -> setPainting(paints));
        button.setToolTipText(Text.get(textKey + ".tip"));
        return button;
    }

    private void setPainting(boolean paints) {
        painting.setSelected(paints);
        moving.setSelected(!paints);
        update();
    }

    private void addBrush(int color, String letter) {
        JButton button = Widgets.styled(Widgets.button("", () -> chooseBrush(color)), "key");
        button.setIcon(new Swatch(() -> board.painter().tiles().color(color), letter));
        button.setFocusable(false);
        brushes.put(color, button);
        Keys.bindFocused(this, letter, () -> chooseBrush(color));
    }

    private void chooseBrush(int color) {
        brush = color;
        setPainting(true);
    }

    @Override
    public void begin(Cell cell, boolean erases) {
        int color = Stroke.isInWell(cell, session.game()) ? toggled(cell) : brush;
        stroke = new Stroke(session::game, cell, erases ? Well.EMPTY : color);
    }

    @Override
    public void extendTo(Cell cell) {
        requireNonNull(stroke).extendTo(cell);
    }

    private void paintAtCursor() {
        session.game().makeMove(Edit.paint(cursor, toggled(cursor)));
    }

    private void listenToKeys() {
        Keys.bindFocused(this, "LEFT", () -> moveCursor(-1, 0));
        Keys.bindFocused(this, "RIGHT", () -> moveCursor(1, 0));
        Keys.bindFocused(this, "UP", () -> moveCursor(0, 1));
        Keys.bindFocused(this, "DOWN", () -> moveCursor(0, -1));
        Keys.bindFocused(this, "SPACE", this::paintAtCursor);
        Keys.bindFocused(this, "ENTER", this::paintAtCursor);
        Keys.bindFocused(this, "ESCAPE", board.view()::requestFocusInWindow);
        addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                moveCursor(0, 0);
                showHelp(true);
            }

            @Override
            public void focusLost(FocusEvent event) {
                board.painter().remove(CellPainter.this);
                showHelp(false);
            }
        });
    }

    /** While the cursor is in use, its keys are explained in the place of the mouse's choice. */
    private void showHelp(boolean shown) {
        help.setVisible(shown);
        choice.setVisible(!shown);
    }

    private void moveCursor(int right, int up) {
        TetrisGame game = session.game();
        cursor = new Cell(
                Math.floorMod(cursor.x() + right, game.fetchCols()),
                Math.floorMod(cursor.y() + up, Headroom.boardRows(game)));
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

    /** Returns the colour to give a cell: the brush's colour, or empty if the cell has that colour already. */
    private int toggled(Cell cell) {
        return colorOf(cell) == brush ? Well.EMPTY : brush;
    }

    private int colorOf(Cell cell) {
        return session.game().getWell().colorAt(cell.x(), cell.y());
    }

    /** A square of a brush's colour, with the letter that chooses it. */
    private record Swatch(Supplier<Color> color, String letter) implements Icon {
        private static final float LETTER_SIZE = 0.75f;

        @Override
        public void paintIcon(Component component, Graphics graphics, int x, int y) {
            graphics.setColor(color.get());
            graphics.fillRect(x, y, getIconWidth(), getIconHeight());
            graphics.setColor(Color.BLACK);
            graphics.setFont(Theme.font(Font.BOLD, getIconHeight() * LETTER_SIZE));
            FontMetrics metrics = graphics.getFontMetrics();
            int left = x + (getIconWidth() - metrics.stringWidth(letter)) / 2;
            int baseline = y + (getIconHeight() + metrics.getAscent() - metrics.getDescent()) / 2;
            FlatUIUtils.drawString((JComponent) component, graphics, letter, left, baseline);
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
