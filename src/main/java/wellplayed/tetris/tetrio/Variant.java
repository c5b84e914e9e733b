package wellplayed.tetris.tetrio;

/**
 * Another reading of a rule that is not certain. TETR.IO changes rules without changing its version, and some details
 * are described in two ways. A game that differs from its file under the usual rules is tried again with these.
 */
enum Variant {
    /** Before May 2025, version 19 placed holes as version 18 did. */
    EARLY_HOLES,
    /** Before 16 February 2025, the opener phase ended one piece sooner. */
    SHORT_OPENER,
    /** The piece still falls in the last frame, though the game did not end by topping out. */
    LAST_FRAME_FALLS,
    /** The bonus for a hard clear of garbage is added after the multiplier, and not before. */
    LATE_DIG_BONUS,
    /** Any T-spin by the last kick of a quarter turn is full, whether that kick goes down or up. */
    ANY_LAST_KICK_IS_FULL,
    /** A lock that adds rows to continuous garbage that is still rising starts the wait for the next row again. */
    LOCK_DELAYS_RISING_ROWS
}
