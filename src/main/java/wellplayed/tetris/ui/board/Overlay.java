package wellplayed.tetris.ui.board;

import java.util.List;
import wellplayed.theme.Pen;

/** Something that a feature adds to the picture of a game. It is not drawn while a pause hides the well. */
public interface Overlay {
    /** Draws over the stack and the ghost, but under the falling brick. */
    default void drawUnderBrick(Pen pen, Layout layout) {}

    default void drawOnTop(Pen pen, Layout layout) {}

    /** Returns figures to show under the game's own. */
    default List<Stat> stats() {
        return List.of();
    }
}
