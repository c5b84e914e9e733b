package wellplayed.tetris.ui;

import java.nio.file.Path;
import java.util.Optional;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.ui.board.PlayerBoard;
import wellplayed.tetris.ui.shell.CardGame;

/**
 * How a window opens. Internal.
 *
 * @param game the game to open on, in place of the home screen
 * @param faceUp the card game, if the window is to offer it
 */
public record Launch(Path dataFolder, Optional<Attempt> game, Optional<CardGame> faceUp) {
    /** Lets the launcher's warm-up wire a display to the screens, as a window would. */
    public static PlayerBoard boardOf(TetrisDisplay display) {
        return display.playerBoard();
    }
}
