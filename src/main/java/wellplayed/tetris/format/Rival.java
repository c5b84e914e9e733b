package wellplayed.tetris.format;

import java.util.Optional;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.rules.Setup;

/** The other side of a saved round of versus: a {@link Match} as values. Its game has the same setup as the player's. */
public record Rival(String name, int won, int lost, String moves, Result result) {
    static Rival of(Match match) {
        TetrisGame game = match.rivalGame();
        return new Rival(match.rival(), match.won(), match.lost(), MoveText.write(game.getLog()), Result.of(game));
    }

    SavedGame game(Setup setup) {
        return new SavedGame(setup, moves, result, Optional.empty());
    }
}
