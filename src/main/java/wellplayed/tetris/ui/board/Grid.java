package wellplayed.tetris.ui.board;

import java.awt.Point;
import java.awt.Rectangle;
import wellplayed.tetris.brick.Cell;

/** Maps a well's cells to device pixels. {@code box} is the whole well, and {@code cell} the side of one cell. */
public record Grid(Rectangle box, int cell) {
    /** Returns the square of a cell. Cells above the well lie above the box. */
    public Rectangle square(int x, int y) {
        return new Rectangle(box.x + x * cell, box.y + box.height - (y + 1) * cell, cell, cell);
    }

    /** Returns the rectangle of a whole row. */
    public Rectangle row(int y) {
        return new Rectangle(box.x, square(0, y).y, box.width, cell);
    }

    /** Returns a grid with the same floor and cells, and a box of so many rows. */
    Grid withRows(int rows) {
        return new Grid(new Rectangle(box.x, square(0, rows - 1).y, box.width, rows * cell), cell);
    }

    /** Returns the cell at a point, which may lie outside the well. */
    Cell cellAt(Point point) {
        return new Cell(Math.floorDiv(point.x - box.x, cell), Math.floorDiv(box.y + box.height - 1 - point.y, cell));
    }
}
