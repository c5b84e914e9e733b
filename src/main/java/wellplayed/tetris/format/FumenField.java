package wellplayed.tetris.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import wellplayed.tetris.brick.Cell;

/**
 * A page's cells in fumen's order: row by row from the top left, ending with the garbage row below the floor. They are
 * encoded as runs, each a number of consecutive cells whose values changed by the same amount since the previous page.
 */
final class FumenField {
    static final int ROWS = 23;
    static final int COLS = 10;

    /** The letter of each cell value. */
    static final String LETTERS = ".ILOZTJSG";

    private static final int FLOOR = ROWS * COLS;
    private static final int SIZE = FLOOR + COLS;

    /** The bias added to a change so that it is never negative, and so the code for "unchanged". */
    private static final int SAME = LETTERS.length() - 1;

    private final int[] cells = new int[SIZE];

    /** Returns the number of cells in a field with {@code rows} rows above the floor. */
    static int size(int rows) {
        return (rows + 1) * COLS;
    }

    static int indexOf(Cell cell) {
        return (ROWS - 1 - cell.y()) * COLS + cell.x();
    }

    static boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.x() < COLS && cell.y() >= 0 && cell.y() < ROWS;
    }

    /** Creates a field from rows, highest first. Empty rows above the top of the field are ignored. */
    static FumenField of(List<String> well) {
        FumenField field = new FumenField();
        for (int i = 0; i < well.size(); i++) {
            String row = well.get(i);
            if (row.length() != COLS) {
                throw new FumenFault(
                        row.length() > COLS ? "error.fumen.wide" : "error.fumen.narrow", i + 1, row.length(), COLS);
            }
            for (int x = 0; x < COLS; x++) {
                field.fill(new Cell(x, well.size() - 1 - i), row.charAt(x));
            }
        }
        return field;
    }

    private void fill(Cell cell, char letter) {
        int value = LETTERS.indexOf(letter == '#' ? 'G' : letter);
        if (value < 0) {
            throw new FumenFault("error.fumen.cell", letter);
        } else if (contains(cell)) {
            cells[indexOf(cell)] = value;
        } else if (value != 0) {
            throw new FumenFault("error.fumen.tall", cell.y() + 1, ROWS);
        }
    }

    /** Returns the rows from the highest filled one to the floor. */
    List<String> toRows() {
        List<String> rows = new ArrayList<>();
        char[] row = new char[COLS];
        for (int start = 0; start < FLOOR; start += COLS) {
            if (!rows.isEmpty() || filledInRow(start) > 0) {
                for (int x = 0; x < COLS; x++) {
                    row[x] = LETTERS.charAt(cells[start + x]);
                }
                rows.add(new String(row));
            }
        }
        return rows;
    }

    private int filledInRow(int rowStart) {
        int filled = 0;
        for (int x = 0; x < COLS; x++) {
            filled += cells[rowStart + x] == 0 ? 0 : 1;
        }
        return filled;
    }

    /**
     * Reads a page's runs and applies them. Returns true if they are the single run that changes nothing.
     *
     * @param onSpareCells is called if the last run goes past the field but changes nothing, as some programs write it
     */
    boolean readChanges(FumenDigits digits, int rows, Runnable onSpareCells) {
        int size = size(rows);
        int run = 0;
        for (int at = SIZE - size; at < SIZE; ) {
            run = digits.take(2);
            int end = at + run % size + 1;
            if (end > SIZE && run / size != SAME) {
                throw new FumenFault("error.fumen.manyCells", size);
            } else if (end > SIZE) {
                onSpareCells.run();
            }
            for (; at < Math.min(end, SIZE); at++) {
                cells[at] += run / size - SAME;
                if (cells[at] < 0 || cells[at] >= LETTERS.length()) {
                    throw new FumenFault("error.fumen.colour");
                }
            }
        }
        return run == SAME * size + size - 1;
    }

    /** Writes the runs that turn another field into this one. */
    void writeChanges(FumenField old, FumenDigits digits) {
        for (int at = 0; at < SIZE; ) {
            int start = at;
            int change = cells[at] - old.cells[at];
            while (at < SIZE && cells[at] - old.cells[at] == change) {
                at++;
            }
            digits.put((change + SAME) * SIZE + at - start - 1, 2);
        }
    }

    boolean hasSameCells(FumenField other) {
        return Arrays.equals(cells, other.cells);
    }

    /** Applies a page's action, which gives the field that the next page's runs start from. */
    void play(FumenAction action) {
        if (action.has(FumenAction.NO_LOCK)) {
            return;
        }
        action.brick()
                .ifPresent(brick ->
                        brick.cells().forEach(cell -> fill(cell, brick.shape().letter())));
        removeFullRows();
        if (action.has(FumenAction.RISE)) {
            System.arraycopy(cells, COLS, cells, 0, FLOOR);
            Arrays.fill(cells, FLOOR, SIZE, 0);
        }
        if (action.has(FumenAction.MIRROR)) {
            mirror();
        }
    }

    private void removeFullRows() {
        for (int start = 0; start < FLOOR; start += COLS) {
            if (filledInRow(start) == COLS) {
                System.arraycopy(cells, 0, cells, COLS, start);
                Arrays.fill(cells, 0, COLS, 0);
            }
        }
    }

    private void mirror() {
        int[] old = cells.clone();
        for (int i = 0; i < FLOOR; i++) {
            int x = i % COLS;
            cells[i] = old[i - x + COLS - 1 - x];
        }
    }
}
