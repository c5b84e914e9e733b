package wellplayed.tetris.rules;

/** A move that only some rule sets have. Internal. */
public enum Ability {
    /** The player raises the level. */
    FASTER
}
