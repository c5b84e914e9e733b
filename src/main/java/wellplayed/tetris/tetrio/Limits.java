package wellplayed.tetris.tetrio;

/** The limits that keep any replay quick to read. The limit on a file's size is {@link TetrioFile#MAX_MEGABYTES}. */
final class Limits {
    static final int FRAMES_PER_SECOND = 60;
    static final int FRAMES_PER_HOUR = 3600 * FRAMES_PER_SECOND;

    /** A file with more games is refused as a whole. */
    static final int GAMES = 1000;

    /** A file whose games together last longer is refused as a whole. */
    static final int FILE_HOURS = 12;

    /** A longer game is refused. */
    static final int GAME_HOURS = 2;

    /** A game with more key events and attacks is refused. */
    static final int EVENTS = 200_000;

    /** A game with more pieces is refused. */
    static final int PIECES = 50_000;

    /** A game with more options, or more figures in its result, is refused. Real games have fewer than 200. */
    static final int VALUES = 1000;

    /** A game is refused if more rows of garbage wait at once, or if one attack has more. */
    static final int GARBAGE_ROWS = 1000;

    /** A game is refused if more of the rival's attacks wait at once. */
    static final int PACKETS = 200;

    private Limits() {}
}
