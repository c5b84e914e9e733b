package wellplayed.tetris.tetrio;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

/** A well as TETR.IO sees it: the rows count from 0 at the top to 39 at the floor, and all outside them is filled. */
final class Board {
    static final int ROWS = Setup.ROWS + Well.HIDDEN_ROWS;

    private final Well well = new Well(Setup.ROWS, Setup.COLS);

    /** Converts a row to our own y, which counts up from the floor. */
    static int toY(int row) {
        return ROWS - 1 - row;
    }

    Well well() {
        return well;
    }

    boolean isFree(int column, int row) {
        return row >= 0 && well.isFree(column, toY(row));
    }

    /** Pushes a row of garbage in from below. The top row falls off the board. */
    void raise(int hole) {
        well.raise(hole);
        for (int x = 0; x < Setup.COLS; x++) {
            well.set(x, ROWS, Well.EMPTY);
        }
    }

    /** Returns all 40 rows as text, top first. */
    List<String> rows() {
        List<String> rows = new ArrayList<>(Collections.nCopies(ROWS - well.height(), ".".repeat(Setup.COLS)));
        rows.addAll(well.toRows());
        return rows;
    }
}
