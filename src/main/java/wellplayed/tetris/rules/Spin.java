package wellplayed.tetris.rules;

/** The kind of spin that a brick locked with, if any. Only a T can make a full spin. */
public enum Spin {
    NONE,
    MINI,
    FULL
}
