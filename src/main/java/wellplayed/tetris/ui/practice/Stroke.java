package wellplayed.tetris.ui.practice;

import java.util.function.Supplier;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.ui.board.Headroom;

/** One drag of the mouse that paints. It joins the pointer's positions, however far apart a fast hand leaves them. */
final class Stroke {
    private final Supplier<TetrisGame> game;
    private final int color;
    private Cell last;

    /** Paints the first cell. Cells outside the well are skipped, here and later. */
    Stroke(Supplier<TetrisGame> game, Cell first, int color) {
        this.game = game;
        this.color = color;
        last = first;
        paint(first);
    }

    /** Paints a straight line from the last cell to this one. */
    void extendTo(Cell cell) {
        int right = cell.x() - last.x();
        int up = cell.y() - last.y();
        int length = Math.max(Math.abs(right), Math.abs(up));
        for (int i = 1; i <= length; i++) {
            float share = (float) i / length;
            paint(new Cell(last.x() + Math.round(right * share), last.y() + Math.round(up * share)));
        }
        last = cell;
    }

    private void paint(Cell cell) {
        if (isInWell(cell, game.get()) && game.get().getWell().colorAt(cell.x(), cell.y()) != color) {
            game.get().makeMove(Edit.paint(cell, color));
        }
    }

    static boolean isInWell(Cell cell, TetrisGame game) {
        return cell.x() >= 0 && cell.x() < game.fetchCols() && cell.y() >= 0 && cell.y() < Headroom.boardRows(game);
    }
}
