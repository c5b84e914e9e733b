package wellplayed.tetris.game;

/**
 * A way in which the rules of a game that was played elsewhere differ from our league rules. Saves store these by
 * their position, so add new ones at the end. Internal.
 */
public enum RuleDifference {
    /** Other shapes could spin, or could not. */
    SPINS,
    /** Back-to-back gave another bonus, or charged another surge. */
    BACK_TO_BACK,
    /** A perfect clear sent another attack, or counted differently for back-to-back. */
    PERFECT_CLEAR,
    /** Garbage was sent, cancelled or raised differently. */
    GARBAGE,
    /** There were no half turns. */
    HALF_TURNS,
    /** The level rose at another pace. */
    LEVELS,
    /** The player saw another number of next bricks. */
    PREVIEWS,
    /** There was no hold. */
    HOLD
}
