package wellplayed.tetris.ui.navigation;

import java.util.Optional;
import javax.swing.JComponent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.records.Attempt;

/** A view that fills the window, such as home, a game or a review. The {@link Navigator} shows it. */
public interface Screen {
    JComponent view();

    /** Called each time the screen comes to the front. Load its data here. */
    default void onShow() {}

    /** Called when another screen replaces this one, or a sheet is about to cover it. Pause any game here. */
    default void onLeave() {}

    /** Called when the screen leaves the back stack, so that Back can no longer reach it. */
    default void onRemoved() {}

    /** Handles a key that is not a move. Returns false to pass the key on to the window. */
    default boolean handle(Control control) {
        return false;
    }

    /** Returns the position on the screen, if any, for the player to copy or practise. */
    default Optional<TetrisGame> shownGame() {
        return Optional.empty();
    }

    /** Returns the whole game that the shown position belongs to, for the player to save. */
    default Optional<Attempt> wholeGame() {
        return shownGame().map(Attempt::unranked);
    }
}
