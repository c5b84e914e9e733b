package wellplayed.tetris.ui.board;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import wellplayed.tetris.rules.Setup;

/**
 * The positions of the well and its two side columns, in device pixels.
 *
 * @param unit the length that everything but the well is measured in: the side of a cell in a standard well
 * @param left the column for the hold, the stats and the announcements
 * @param right the column for the queue, the key card and the buttons
 */
public record Layout(Dimension size, Grid grid, double unit, Rectangle left, Rectangle right) {
    private static final double COLUMN_WIDTH = 5.4;
    private static final double GAP = 0.7;
    private static final double MARGIN = 0.35;

    /** A brick can spawn two rows above the well, and must be seen there. */
    private static final int SPAWN_ROWS = 2;

    private static final double ABOVE = SPAWN_ROWS + 0.05;

    private static final double BELOW = 0.85;
    private static final double BUTTON_HEIGHT = 1.3;
    private static final double BUTTON_GAP = 0.2;

    /** Returns a layout with the well centred and as large as fits, with cells of whole pixels. */
    public static Layout of(Dimension size, int rows, int cols) {
        return of(size, rows, cols, Setup.ROWS);
    }

    /** {@code columnRows} is the height of the side columns, in units. */
    private static Layout of(Dimension size, int rows, int cols, int columnRows) {
        double sides = 2 * (COLUMN_WIDTH + GAP + MARGIN);
        double unit = Math.min(size.height / (columnRows + ABOVE + BELOW), size.width / (Setup.COLS + sides));
        int cell = (int) Math.max(
                1, Math.min((size.height - unit * (ABOVE + BELOW)) / rows, (size.width - unit * sides) / cols));
        int middle = (int) ((size.height + unit * (ABOVE - BELOW)) / 2);
        Rectangle well =
                new Rectangle((size.width - cell * cols) / 2, middle - cell * rows / 2, cell * cols, cell * rows);
        int height = Math.max(well.height, ((int) unit) * columnRows);
        int width = (int) (unit * COLUMN_WIDTH);
        int gap = (int) (unit * GAP);
        Rectangle left = new Rectangle(well.x - gap - width, middle - height / 2, width, height);
        Rectangle right = new Rectangle(well.x + well.width + gap, left.y, width, height);
        return new Layout(size, new Grid(well, cell), unit, left, right);
    }

    /**
     * Returns a layout for a game that uses its {@link Headroom}. The side columns are higher than the well, and never
     * move. If the board has more than one step of headroom, the well shrinks between them so that all of it is seen.
     */
    static Layout withHeadroom(Dimension size, int rows, int cols, int boardRows) {
        Layout tall = of(size, rows + Headroom.STEP - SPAWN_ROWS, cols, Setup.ROWS + Headroom.STEP - SPAWN_ROWS);
        Rectangle box = tall.grid.box();
        int floor = box.y + box.height;
        int cell = Math.max(1, Math.min(tall.grid.cell(), floor / boardRows));
        Rectangle well = new Rectangle((size.width - cell * cols) / 2, floor - cell * rows, cell * cols, cell * rows);
        return new Layout(size, new Grid(well, cell), tall.unit, tall.left, tall.right);
    }

    /** Returns a layout without side columns. */
    static Layout wellOnly(Dimension size, int rows, int cols) {
        int cell = Math.max(1, Math.min(size.height / (rows + 2), size.width / (cols + 1)));
        Rectangle well = new Rectangle(
                (size.width - cell * cols) / 2, (size.height - cell * (rows - 1)) / 2, cell * cols, cell * rows);
        return new Layout(size, new Grid(well, cell), cell, new Rectangle(), new Rectangle());
    }

    /** Returns a layout without side columns, for a game that uses its {@link Headroom}. */
    static Layout boardOnly(Dimension size, int rows, int cols, int boardRows) {
        int cell = Math.max(1, Math.min(size.height / (boardRows + 1), size.width / (cols + 1)));
        Rectangle board = new Rectangle(
                (size.width - cell * cols) / 2, (size.height - cell * boardRows) / 2, cell * cols, cell * boardRows);
        return new Layout(size, new Grid(board, cell).withRows(rows), cell, new Rectangle(), new Rectangle());
    }

    /** Returns the bounds of one of {@code count} buttons in a row. Rows are numbered from the right column's bottom. */
    Rectangle2D button(int row, int place, int count) {
        double top = right.getMaxY() - unit * (BUTTON_HEIGHT + row * (BUTTON_HEIGHT + BUTTON_GAP));
        double pitch = (right.width + unit * BUTTON_GAP) / count;
        return new Rectangle2D.Double(right.x + place * pitch, top, pitch - unit * BUTTON_GAP, unit * BUTTON_HEIGHT);
    }

    /** Returns the width that two boards need side by side, if they are to fill this height. */
    static int widthOfTwo(int height) {
        double width = Setup.COLS + 2 * (COLUMN_WIDTH + GAP + MARGIN);
        return (int) Math.ceil(2 * width * height / (Setup.ROWS + ABOVE + BELOW));
    }
}
