package wellplayed.tetris.bot;

import java.util.Arrays;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.PackedPlacement;

/**
 * Estimates the most that a placement can be worth, without playing it. A beam keeps only about one position in thirty,
 * and most of the others are plainly bad. A search drops those whose ceiling is too low for the beam, and has the
 * {@link Evaluator} score the rest. Chess programs call this lazy evaluation. Not thread-safe.
 *
 * <p>The ceiling is the score of the position before the placement, plus what the brick changes in its own columns, plus
 * a margin. A placement that may change more than that is {@link #UNBOUNDED}: one that completes a row or readies it for a
 * Tetris, fills a hole, or makes, finishes or spoils a T-slot. One that leaves gaps under two columns is {@link
 * #NOT_WORTH_TRYING}, and is dropped whatever the beam holds.
 *
 * <p>Now and then a position scores more than its ceiling, and the search then gives it only the ceiling. That keeps the
 * result from depending on which positions happened to be scored, and so on the number of threads.
 */
final class Ceiling {
    /** The ceiling of a placement that must always be scored. It is low enough that a reward can be added to it. */
    static final int UNBOUNDED = Integer.MAX_VALUE / 2;

    /** Marks a placement that leaves gaps under two columns and neither spins nor clears. That is half of them all. */
    static final int NOT_WORTH_TRYING = Integer.MIN_VALUE;

    /** The margin allows for this many more row transitions, and cells of a well, than the brick's own columns show. */
    private static final int SPARE_TRANSITIONS = 2;

    private static final int SPARE_WELL_CELLS = 4;

    /** The walls are full columns. There are enough of them that any four columns of a brick have their neighbours. */
    private static final int FIRST = 2;

    private static final int END = FIRST + Bitboard.WIDTH;
    private static final int COLUMNS = END + TetrisBrick.SIZE;

    private final Evaluator evaluator;
    private final Weights weights;

    /** On a stack without holes, each row transition is also a row of bumps and of roughness, so it has all three weights. */
    private final int perTransition;

    private final int perGap;
    private final int margin;
    private final long[] columns = new long[COLUMNS];

    /** The same with the lowest column filled, because a row that lacks only that column is ready for a Tetris. */
    private final long[] columnsWithWellFull = new long[COLUMNS];

    /** For each column, the cells in which a brick would fill a hole or be the wall of a new T-slot. */
    private final long[] keyCells = new long[COLUMNS];

    /** For each column, the cells in which an overhang would be the roof of a new T-slot. */
    private final long[] roofs = new long[COLUMNS];

    /** For each column, the rows that would be full if it, the next three and the lowest column were. */
    private final long[] fullElsewhere = new long[COLUMNS];

    private Bitboard board = new Bitboard();
    private int base;

    /** The rows of a T-slot, if there is one, and how many cells in them would finish or spoil it. */
    private long slotRows;

    private int slotLacks;

    Ceiling(Evaluator evaluator) {
        this.evaluator = evaluator;
        weights = evaluator.weights;
        perTransition =
                weights.get(Feature.ROW_TRANSITIONS) + weights.get(Feature.BUMPS) + weights.get(Feature.ROUGHNESS);
        perGap = 2 * weights.get(Feature.COLUMN_TRANSITIONS) + weights.get(Feature.HOLES);
        margin = SPARE_TRANSITIONS * Math.abs(perTransition) + SPARE_WELL_CELLS * Math.abs(weights.get(Feature.WELLS));
        Arrays.fill(columns, -1);
    }

    /** Makes this the position in which the next placements are estimated. */
    void setParent(Node parent) {
        board = parent.board;
        board.copyColumnsTo(columns, FIRST);
        base = evaluator.evaluate(parent)
                - evaluator.worthOfHolding(parent.reserve)
                - weights.times(Feature.DANGER, evaluator.danger(board.height()))
                + margin;
        int slot = TSlots.find(board);
        slotRows = slot == TSlots.NONE ? 0 : PackedPlacement.rows(slot);
        slotLacks = slot == TSlots.NONE ? 1 : Math.max(1, TSlots.missingCells(board, slot));
        int lowest = FIRST;
        for (int x = FIRST; x < END; x++) {
            keyCells[x] = Bitboard.holesOf(columns[x]) | TSlots.newWalls(columns, x);
            roofs[x] = TSlots.newRoofs(columns, x);
            lowest = Bitboard.heightOf(columns[x]) < Bitboard.heightOf(columns[lowest]) ? x : lowest;
        }
        System.arraycopy(columns, 0, columnsWithWellFull, 0, COLUMNS);
        columnsWithWellFull[lowest] = -1;
        findRowsFullElsewhere();
    }

    private void findRowsFullElsewhere() {
        long left = -1;
        for (int x = FIRST; x < END; x++) {
            fullElsewhere[x] = left;
            left &= columnsWithWellFull[x];
        }
        long right = -1;
        for (int x = END - 1; x >= FIRST + TetrisBrick.SIZE; x--) {
            right &= columnsWithWellFull[x];
            fullElsewhere[x - TetrisBrick.SIZE] &= right;
        }
    }

    /** Returns the most that a placement adds to its parent's reward, apart from the worth of the brick in reserve. */
    int of(int packed) {
        long[] brick = PackedPlacement.cellsByColumn(packed);
        int left = FIRST + PackedPlacement.left(packed);
        int bottom = PackedPlacement.bottom(packed);
        long ready = fullElsewhere[left] & PackedPlacement.rows(packed); // The brick's rows that lack at most the well.
        long surprises = 0; // Its cells that fill a hole or make a slot.
        long before = 0; // Its cells in the column to the left.
        int gaps = 0;
        int sides = 0; // Each side at which a cell touches another saves two of the brick's eight row transitions.
        int inSlot = 0;
        for (int i = 0; i < TetrisBrick.SIZE; i++) {
            int x = left + i;
            long cells = brick[i] >>> bottom;
            long overhang = cells & ~(columns[x] | cells) >>> 1;
            ready &= columnsWithWellFull[x] | cells;
            surprises |= (cells & keyCells[x]) | (overhang & roofs[x]);
            gaps += Long.bitCount(overhang);
            sides += Long.bitCount(cells & (columns[x - 1] | before)) + Long.bitCount(cells & columns[x + 1]);
            inSlot += Long.bitCount(cells & slotRows);
            before = cells;
        }
        if (gaps > 1
                && PackedPlacement.spin(packed) == Spin.NONE
                && (ready == 0 || !PackedPlacement.fillsRow(packed, board))) {
            return NOT_WORTH_TRYING;
        }
        int top = PackedPlacement.top(packed);
        int danger = evaluator.danger(Math.max(board.height(), top + 1));
        int estimate = base
                + perTransition * 2 * (TetrisBrick.SIZE - sides)
                + perGap * gaps
                - weights.times(Feature.SLOT_LACKS, inSlot)
                + weights.times(Feature.LANDING, bottom + top)
                + weights.times(Feature.WASTED_T, PackedPlacement.shape(packed) == Shape.T ? 1 : 0)
                + weights.times(Feature.DANGER, danger)
                + weights.times(Feature.EXPOSURE, danger);
        return (ready | surprises) != 0 || inSlot >= slotLacks ? UNBOUNDED : estimate;
    }
}
