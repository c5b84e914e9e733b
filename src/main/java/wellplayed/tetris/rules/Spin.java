package wellplayed.tetris.rules;

/** The kind of T-spin that a brick locked with, if any. */
public enum Spin {
    NONE,
    MINI,
    FULL
}
