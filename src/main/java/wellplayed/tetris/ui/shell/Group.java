package wellplayed.tetris.ui.shell;

/** The groups of tiles on the home screen, from the top. */
enum Group {
    /** The two games of the briefs, whose tiles are the largest. */
    ORIGINALS,
    SOLO,
    VERSUS,
    IMPROVE
}
