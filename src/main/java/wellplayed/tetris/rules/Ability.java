package wellplayed.tetris.rules;

/** What only some rule sets have. Internal. */
public enum Ability {
    /** The player raises the level. */
    FASTER,
    HOLD,
    HALF_TURN,
    /** Combos, back-to-back clears and perfect clears count, and clears attack. */
    ATTACK
}
