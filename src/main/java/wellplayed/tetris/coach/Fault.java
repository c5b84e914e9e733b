package wellplayed.tetris.coach;

import wellplayed.text.Text;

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
    /** The coach can measure the cost, but cannot name its cause. */
    LOOK_AHEAD,
    MISSED_MINI,
    MISSED_PERFECT_CLEAR,
    MISSED_TETRIS,
    BROKEN_COMBO,
    BROKEN_CHAIN,
    BURIED_GARBAGE,
    INTO_GARBAGE;

    /** Tells whether this kind only gives up points or attack, and does the stack no harm. */
    public boolean isAboutReward() {
        return switch (this) {
            case WASTED_SPIN,
                    SMALL_CLEAR,
                    MISSED_MINI,
                    MISSED_PERFECT_CLEAR,
                    MISSED_TETRIS,
                    BROKEN_COMBO,
                    BROKEN_CHAIN -> true;
            default -> false;
        };
    }

    /** Returns a name such as "Making holes". */
    public String title() {
        return Text.of("fault", this);
    }

    /** Returns advice on how to avoid it. */
    public String tip() {
        return Text.of("tip", this);
    }
}
