package wellplayed.tetris.opener;

import java.util.ArrayList;
import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Well;

/**
 * What the player has built in a well, seen without the garbage that has risen under it.
 *
 * @param garbage how many of the lowest rows are untouched garbage
 * @param cells how many cells are filled above those rows
 */
record Stack(Well well, int garbage, int cells) {
    static Stack of(Well well) {
        int garbage = 0;
        while (isGarbage(well, garbage)) {
            garbage++;
        }
        int cells = 0;
        for (int y = well.height() - 1; y >= garbage; y--) {
            cells += Long.bitCount(well.mask(y));
        }
        return new Stack(well, garbage, cells);
    }

    private static boolean isGarbage(Well well, int y) {
        for (int x = 0; x < well.cols(); x++) {
            if (!well.isFree(x, y) && well.colorAt(x, y) != Well.GARBAGE) {
                return false;
            }
        }
        return Long.bitCount(well.mask(y)) == well.cols() - 1;
    }

    /** Tells whether the stack has as many cells as this many bricks. */
    boolean amountsTo(int bricks) {
        return cells == bricks * TetrisBrick.SIZE;
    }

    /** Returns the pieces of an opener that stand in their places. */
    List<Piece> piecesOf(Opener opener) {
        List<Piece> standing = new ArrayList<>();
        for (Piece piece : opener.pieces()) {
            if (has(piece)) {
                standing.add(piece);
            }
        }
        return standing;
    }

    private boolean has(Piece piece) {
        for (Cell cell : piece.cells()) {
            if (well.colorAt(cell.x(), cell.y() + garbage) != piece.shape().color()) {
                return false;
            }
        }
        return true;
    }
}
