package wellplayed.tetris.bot;

import java.util.Locale;

/** What the evaluation counts. A line of play is worth the sum of these counts, each times its {@link Weights weight}. */
public enum Feature {
    // Counted for each brick of the line.
    /** The brick's lowest row plus its highest. */
    LANDING,
    /** The lines that it cleared, times its own cells in them. */
    ERODED,
    /** The rows of garbage that it sent. */
    ATTACK,
    /** Its points at level 1, in fifties. */
    POINTS,
    /** The rows of a dig's garbage that it cleared. */
    DUG,
    SINGLE,
    DOUBLE,
    TRIPLE,
    FOUR_LINES,
    SPIN_SINGLE,
    SPIN_DOUBLE,
    SPIN_TRIPLE,
    MINI_SPIN,
    /** A T that was placed without a full spin that clears. */
    WASTED_T,
    /** A brick under an overhang, which takes time to steer. */
    TUCK,
    /** The {@link #DANGER} after it, for garbage that may come before the line is played out. */
    EXPOSURE,
    /** The bricks of the line that are not needed, because it has reached the mode's goal. */
    SPARED,
    /** The bricks of the line, from the one that ends the game on. */
    TOP_OUT,

    // Counted for the stack at the end of the line.
    /** The changes between filled and empty along the rows; the walls are filled. */
    ROW_TRANSITIONS,
    /** The same up the columns; the floor is filled. */
    COLUMN_TRANSITIONS,
    /** The empty cells under a filled one. */
    HOLES,
    /** For each shaft of depth d between filled cells, 1 + 2 + … + d. */
    WELLS,
    /** The filled cells above a hole. */
    HOLE_DEPTH,
    ROWS_WITH_HOLES,

    /** The empty cells of those rows, above the highest hole, that lie on some hole. */
    LID_GAPS,
    /** How many of -2 to 2 occur as a step between neighbouring columns. */
    DIVERSITY,
    /** The sum of the steps between neighbouring columns. */
    BUMPS,
    /** How far the two columns at the walls lie below their neighbours. */
    LOW_EDGES,
    /** How many of S and Z have no place on the surface without leaving a hole. */
    NO_PLACE_FOR_SKEW,

    /** Whether the square has no place. */
    NO_PLACE_FOR_SQUARE,
    /** How many of T, L and J have none. */
    NO_PLACE_FOR_OTHERS,
    /** The rows that columns reach into the well's top four, summed. */
    CROWDING,

    // Counted for that stack too, but only if the aim is more than survival.
    HEIGHT,
    /** The square of the rows by which the stack, with the garbage that waits, passes half the well. */
    DANGER,
    /** The rows, up to four, that a Long brick would clear in the lowest column. */
    READY_ROWS,
    /** The sum of the steps between neighbouring columns, as if the lowest column were not there. */
    ROUGHNESS,
    /** The sum of the squares of those steps. */
    CLIFFS,
    /** Whether the lowest column is at a wall. */
    WELL_AT_WALL,
    /** Whether it is next to such a column. */
    WELL_NEAR_WALL,
    /** The holes that are open to the side. */
    OVERHANGS,
    /** The cells to fill before the highest hole is open again. */
    DIGGING,
    /** The same for the next hole below it. */
    DEEPER_DIGGING,
    /** A slot for a T-spin whose rows are not yet full. */
    SLOT,
    /** The cells that such a slot's rows lack. */
    SLOT_LACKS,
    /** A slot in which a T would clear two lines. The rest of the stack is judged as if it had. */
    SLOT_FOR_DOUBLE,
    /** The same for three lines. */
    SLOT_FOR_TRIPLE,
    /** A slot that would be left after that T. */
    SECOND_SLOT,
    /** Whether a hard clear would be back to back. */
    BACK_TO_BACK,
    HELD_T,
    HELD_LONG;

    /** Returns the name that the table of weights uses. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
