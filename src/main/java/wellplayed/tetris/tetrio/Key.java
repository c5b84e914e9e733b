package wellplayed.tetris.tetrio;

/** The keys that act on a game. Their order is part of every stored fingerprint, so it must not change. */
enum Key {
    LEFT,
    RIGHT,
    SOFT_DROP,
    HARD_DROP,
    ROTATE_CW,
    ROTATE_CCW,
    ROTATE_180,
    HOLD,
    /** A key such as the chat key. It does nothing, but the game advances to its subframe. */
    OTHER
}
