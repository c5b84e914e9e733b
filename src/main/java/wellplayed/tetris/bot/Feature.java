package wellplayed.tetris.bot;

/**
 * What the evaluator counts. A sequence of placements scores the sum of the counts times their {@link Weights}. The order
 * matters, since the evaluator skips a whole run of features if none of them has a weight.
 */
public enum Feature {
    // Counted for each placement of a sequence.
    /** The brick's lowest row plus its highest. */
    LANDING,
    /** The lines that the brick cleared, times the number of its own cells in them. */
    ERODED,
    /** The rows of garbage that it sent, with any surge and any bonus for clearing garbage. */
    ATTACK,
    /** The points that it scored at level 1, divided by 50. */
    POINTS,
    /** The garbage rows that it cleared in Dig mode. */
    DUG,
    SINGLE,
    DOUBLE,
    TRIPLE,
    FOUR_LINES,
    SPIN_SINGLE,
    SPIN_DOUBLE,
    SPIN_TRIPLE,
    /** Whether it cleared lines with a mini spin, of any shape. */
    MINI_SPIN,
    /** Whether it is a T that did not clear lines with a full T-spin. */
    WASTED_T,
    /** Whether it is under an overhang, which takes longer to play. */
    TUCK,
    /** The {@link #DANGER} after the placement, since garbage may arrive before the sequence is finished. */
    EXPOSURE,
    /** The rows of an unreleased surge beyond those that top out a rival. Without it, the release can always wait. */
    HOARDING,
    /** The bricks of the sequence from the one that reaches the mode's goal onwards. */
    SPARED,
    /** The bricks of the sequence from the one that tops out onwards. */
    TOP_OUT,

    // Counted for the stack at the end of the sequence.
    /** The changes between filled and empty cells along the rows. The walls count as filled. */
    ROW_TRANSITIONS,
    /** The changes between filled and empty cells up the columns. The floor counts as filled. */
    COLUMN_TRANSITIONS,
    /** The empty cells under a filled one. */
    HOLES,
    /** The sum of 1 + 2 + … + d over all gaps one column wide, where d is the gap's depth. */
    WELLS,
    /** The filled cells above a hole. */
    HOLE_DEPTH,
    ROWS_WITH_HOLES,

    /** The empty cells in the rows above the highest hole, counting only rows with a cell that covers a hole. */
    LID_GAPS,
    /** How many of the values -2 to 2 occur as a height difference between neighbouring columns. */
    DIVERSITY,
    /** The sum of the absolute height differences between neighbouring columns. */
    BUMPS,
    /** How far the two columns at the walls lie below their neighbours. */
    LOW_EDGES,
    /** How many of S and Z cannot be placed on the surface without leaving a hole. */
    NO_PLACE_FOR_SKEW,

    /** Whether O cannot be placed without leaving a hole. */
    NO_PLACE_FOR_SQUARE,
    /** How many of T, L and J cannot be placed without leaving a hole. */
    NO_PLACE_FOR_OTHERS,
    /** How far the columns reach into the top four rows of the well, summed. */
    CROWDING,

    // Counted for that stack too, but only if the objective is more than survival.
    HEIGHT,
    /** The square of the rows by which the stack, plus the waiting garbage, exceeds half the well's height. */
    DANGER,
    /** The rows, up to four, that an I would clear in the lowest column. */
    READY_ROWS,
    /** Like {@link #BUMPS}, but as if the lowest column were not there. */
    ROUGHNESS,
    /** Like {@link #ROUGHNESS}, but with each difference squared. */
    CLIFFS,
    /** Whether the lowest column is at a wall. */
    WELL_AT_WALL,
    /** Whether the lowest column is the second from a wall. */
    WELL_NEAR_WALL,
    /** The holes that are open to the side. */
    OVERHANGS,
    /** The cells that must be filled to clear the rows that cover the highest hole. */
    DIGGING,
    /** The same for the next hole below it. */
    DEEPER_DIGGING,
    /** Whether there is a T-slot in which a T would not yet clear two lines. */
    SLOT,
    /** The cells that are still missing from the rows of that slot. */
    SLOT_LACKS,
    /** Whether there is a T-slot that clears two lines. The stack is then evaluated as it is after that T-spin. */
    SLOT_FOR_DOUBLE,
    /** The same for three lines. */
    SLOT_FOR_TRIPLE,
    /** Whether another T-slot would remain after that T-spin. */
    SECOND_SLOT,
    /** Whether the next Tetris or spin clear would be back to back. */
    BACK_TO_BACK,
    HELD_T,
    HELD_LONG,

    // Counted at the end of the sequence too, for rules in which a long combo or chain pays more.
    /** The bricks in a row that have cleared lines. */
    COMBO,
    /** The hard clears of a back-to-back chain that has not yet charged a surge. */
    CHAIN,
    /** The rows that the chain will send when it breaks. */
    SURGE
}
