package wellplayed.tetris.friend;

/** What a match between two people is doing, as one side sees it. */
public enum Phase {
    /** The terms are known, and the player has yet to say that they are ready. */
    AGREED,
    /** The player is ready for a round, and the friend is not. */
    WAITING,
    PLAYING,
    PAUSED,
    FRIEND_PAUSED,
    /** The friend's game has fallen so far behind that this one waits for it. */
    LAGGING,
    RECONNECTING,
    ROUND_OVER,
    /** Someone has left, or the connection is lost for good. */
    ENDED
}
