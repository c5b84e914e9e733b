package wellplayed.tetris.ui.board;

import java.util.List;
import wellplayed.theme.Pen;

/** Extra drawing or stats that a feature adds to a board. While a pause hides the well, only its stats show, unless it {@link #showsInPause}. */
public interface Overlay {
    /** Draws over the stack, but under the ghost. */
    default void drawUnderGhost(Pen pen, Layout layout) {}

    /** Draws over the stack and the ghost, but under the falling brick. */
    default void drawUnderBrick(Pen pen, Layout layout) {}

    default void drawOnTop(Pen pen, Layout layout) {}

    /** Returns stats to show below the game's own. */
    default List<Stat> stats() {
        return List.of();
    }

    /** Tells whether it gives nothing away, and so stays while a pause hides the well. */
    default boolean showsInPause() {
        return false;
    }
}
