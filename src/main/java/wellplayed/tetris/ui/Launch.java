package wellplayed.tetris.ui;

import java.nio.file.Path;
import java.util.Optional;
import wellplayed.tetris.net.Lobby;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.ui.board.PlayerBoard;
import wellplayed.tetris.ui.shell.CardGame;

/**
 * The options for opening a {@link TetrisWindow}. Internal.
 *
 * @param game the game to show first, instead of the home screen
 * @param faceUp the card game, if the window should offer it
 * @param replay a replay to import once the window is open
 * @param lobby a match on the network that is being hosted or joined
 */
public record Launch(
        Path dataFolder,
        Optional<Attempt> game,
        Optional<CardGame> faceUp,
        Optional<Path> replay,
        Optional<Lobby> lobby) {
    public Launch(Path dataFolder, Optional<Attempt> game, Optional<CardGame> faceUp, Optional<Path> replay) {
        this(dataFolder, game, faceUp, replay, Optional.empty());
    }

    public Launch(Path dataFolder, Optional<Attempt> game, Optional<CardGame> faceUp) {
        this(dataFolder, game, faceUp, Optional.empty());
    }

    /** Returns a display's parts, so that the warm-up can connect it to the screens without a window. */
    public static PlayerBoard boardOf(TetrisDisplay display) {
        return display.playerBoard();
    }
}
