package wellplayed.tetris.coach;

/** The kinds of error, by which a player's habits are grouped. The names are stored, so they must not change. */
public enum Fault {
    TOP_OUT,
    COVERED_WELL,
    HOLE,
    MISSED_CLEAR,
    BURIED_HOLE,
    WASTED_SPIN,
    SMALL_CLEAR,
    DEEP_GAP,
    NO_PLACE,
    HIGH_STACK,
    ROUGH_SURFACE,
    SLOW_TUCK,
    LOOK_AHEAD,
    MISSED_MINI
}
