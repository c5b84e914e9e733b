package wellplayed.tetris.ui.navigation;

import java.util.Optional;
import javax.swing.JComponent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.records.Attempt;

/** Something that fills the window, such as the home screen, a game or a review. The {@link Navigator} shows it. */
public interface Screen {
    JComponent view();

    /** The screen has come to the front, for the first time or again. This is the place to load what it shows. */
    default void onShow() {}

    /** Another screen has taken its place, or a sheet is about to cover it. Whatever moves on it should pause. */
    default void onLeave() {}

    /** Answers a key that is not a move, and tells whether it means something here. If not, the window gets it. */
    default boolean handle(Control control) {
        return false;
    }

    /** Returns the position that the screen shows, if it shows one. That is what the player can copy or practise. */
    default Optional<TetrisGame> shownGame() {
        return Optional.empty();
    }

    /** Returns the whole game that the shown position belongs to. That is what the player can save. */
    default Optional<Attempt> wholeGame() {
        return shownGame().map(Attempt::unranked);
    }
}
