package wellplayed.tetris.ui.paint;

/** The settings that change how a well is drawn. */
public record Looks(boolean ghost, boolean grid, boolean colorBlind, boolean patterns) {
    public static final Looks DEFAULT = new Looks(true, true, false, false);
}
