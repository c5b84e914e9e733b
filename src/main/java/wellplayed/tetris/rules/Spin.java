package wellplayed.tetris.rules;

/** Whether a T was turned into a tight place. */
public enum Spin {
    NONE,
    MINI,
    FULL
}
