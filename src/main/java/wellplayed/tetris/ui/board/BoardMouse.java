package wellplayed.tetris.ui.board;

import java.awt.Cursor;
import java.awt.Point;
import java.awt.Window;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.theme.Pen;

/**
 * Lets the mouse play on a board. A drag moves the brick under the pointer, a click rotates it, and a click on its
 * ghost drops it. The wheel soft drops and holds. A pointer that only passes over the board does nothing.
 */
public final class BoardMouse extends MouseAdapter implements FocusListener {
    /** A press this soon after the window was activated is the one that activated it, or its double click. */
    private static final long FOCUS_NANOS = 200_000_000L;

    private static final double HALF_CELL = 0.5;

    private final JComponent view;
    private final GamePainter painter;
    private final Supplier<TetrisGame> game;
    private final IntConsumer moves;
    private final LongSupplier nanoTime;
    private long focusedAt;
    private @Nullable Brush brush;
    private @Nullable Press press;

    /** Plays in a view that shows a game through a painter, and passes each move's code to {@code moves}. */
    public BoardMouse(JComponent view, GamePainter painter, Supplier<TetrisGame> game, IntConsumer moves) {
        this(view, painter, game, moves, System::nanoTime);
    }

    BoardMouse(
            JComponent view, GamePainter painter, Supplier<TetrisGame> game, IntConsumer moves, LongSupplier nanoTime) {
        this.view = view;
        this.painter = painter;
        this.game = game;
        this.moves = moves;
        this.nanoTime = nanoTime;
        focusedAt = nanoTime.getAsLong() - FOCUS_NANOS;
    }

    /** Starts listening to the view. */
    public void listen() {
        view.addMouseListener(this);
        view.addMouseMotionListener(this);
        view.addMouseWheelListener(this);
        view.addFocusListener(this);
    }

    /** Makes the mouse paint with a brush instead of playing. With null, it plays again. */
    public void setBrush(@Nullable Brush brush) {
        this.brush = brush;
        press = null;
        view.setCursor(brush == null ? null : Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
    }

    @Override
    public void mousePressed(MouseEvent event) {
        Point point = pointOf(event);
        if (!isMeant() || (brush == null && !grid().box().contains(point))) {
            return;
        }
        if (brush != null) {
            press = new Press(point, 0);
            brush.begin(grid().cellAt(point), SwingUtilities.isRightMouseButton(event));
        } else if (event.getButton() == MouseEvent.BUTTON1) {
            press = new Press(point, game.get().getTally().bricks());
        } else if (event.getButton() == MouseEvent.BUTTON2) {
            hold();
        } else if (event.getButton() == MouseEvent.BUTTON3) {
            moves.accept(TetrisGame.ROTATE_BACK);
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        Point point = pointOf(event);
        if (press != null && brush != null) {
            brush.extendTo(grid().cellAt(point));
        } else if (press != null && (press.dragged || point.distance(press.start) > grid().cell() * HALF_CELL)) {
            press.dragged = true;
            slideTo((double) (point.x - grid().box().x) / grid().cell(), press);
        }
    }

    /** Shifts the brick until its middle is at a column or it is blocked. Like a held key, a slide is one press. */
    private void slideTo(double column, Press drag) {
        double away = distanceTo(column);
        while (Math.abs(away) > HALF_CELL) {
            int right = away < 0 ? -1 : 1;
            int shift = away < 0 ? TetrisGame.LEFT : TetrisGame.RIGHT;
            if (!game.get().canMove(right, 0)) {
                return;
            }
            moves.accept(drag.direction == right ? Move.repeated(shift) : shift);
            double before = away;
            away = distanceTo(column);
            if (Math.abs(away) >= Math.abs(before)) {
                return; // The game is paused or counting down.
            }
            drag.direction = right;
        }
    }

    /** Returns how many cells a column lies to the right of the brick's middle. */
    private double distanceTo(double column) {
        return game.get()
                .getFallingBrick()
                .map(brick -> brick.getCells().stream().mapToInt(Cell::x).summaryStatistics())
                .map(columns -> column - (columns.getMin() + columns.getMax() + 1) * HALF_CELL)
                .orElse(0.0);
    }

    /** Ends a drag or a click. A click is dropped if the brick that it was meant for has locked meanwhile. */
    @Override
    public void mouseReleased(MouseEvent event) {
        Press ended = press;
        if (ended == null || (brush == null && event.getButton() != MouseEvent.BUTTON1)) {
            return;
        }
        press = null;
        if (brush == null
                && !ended.dragged
                && ended.bricks == game.get().getTally().bricks()) {
            moves.accept(isGhost(grid().cellAt(ended.start)) ? TetrisGame.HARD_DROP : TetrisGame.ROTATE);
        }
    }

    /** Tells whether a cell is part of the ghost. Where the ghost is switched off, a brick that has landed is its own. */
    private boolean isGhost(Cell cell) {
        return game.get()
                .getFallingBrick()
                .filter(brick -> {
                    int rows = game.get().getWell().dropDistance(brick);
                    return (rows == 0 || painter.tiles().style().ghost())
                            && brick.getCells().contains(new Cell(cell.x(), cell.y() + rows));
                })
                .isPresent();
    }

    /** The wheel stops at the floor, so it never locks a brick. Sideways scrolling arrives with Shift, and is ignored. */
    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        if (brush != null || !isMeant() || event.isShiftDown() || !grid().box().contains(pointOf(event))) {
            return;
        }
        if (event.getWheelRotation() < 0) {
            hold();
        }
        for (int notch = 0; notch < event.getWheelRotation() && game.get().canMove(0, -1); notch++) {
            moves.accept(TetrisGame.SOFT_DROP);
        }
    }

    private void hold() {
        if (game.get().canHold()) {
            moves.accept(TetrisGame.HOLD);
        }
    }

    @Override
    public void focusGained(FocusEvent event) {
        if (event.getCause() == FocusEvent.Cause.ACTIVATION) {
            focusedAt = nanoTime.getAsLong();
        }
        press = null;
    }

    @Override
    public void focusLost(FocusEvent event) {
        press = null;
    }

    /** Tells whether the mouse is meant for the game. The click that focuses a window comes before or after the focus. */
    private boolean isMeant() {
        Window window = SwingUtilities.getWindowAncestor(view);
        return (window == null || window.isFocused()) && nanoTime.getAsLong() - focusedAt >= FOCUS_NANOS;
    }

    /** Returns the grid of the board, which includes any headroom. */
    private Grid grid() {
        return painter.layOut(Pen.sizeOnScreen(view), game.get()).grid().withRows(Headroom.boardRows(game.get()));
    }

    /** Returns the pointer's position in device pixels. */
    private Point pointOf(MouseEvent event) {
        double scale = Pen.scaleOf(view);
        return new Point((int) (event.getX() * scale), (int) (event.getY() * scale));
    }

    /** What the mouse paints with. The cells that it is given may lie outside the well. */
    public interface Brush {
        /** Begins a stroke. {@code erases} is true for the right button. */
        void begin(Cell cell, boolean erases);

        void extendTo(Cell cell);
    }

    /** A button that is down. It is a click until the pointer has moved half a cell. */
    private static final class Press {
        private final Point start;
        private final int bricks;
        private boolean dragged;

        /** The way that the drag last shifted the brick: -1, 1, or 0 if it has not. */
        private int direction;

        Press(Point start, int bricks) {
            this.start = start;
            this.bricks = bricks;
        }
    }
}
