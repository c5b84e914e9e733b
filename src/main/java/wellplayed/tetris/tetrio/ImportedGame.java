package wellplayed.tetris.tetrio;

import java.util.List;
import wellplayed.tetris.game.TetrisGame;

/**
 * One player's game of a replay, which agrees with the figures that the file records. Internal.
 *
 * @param round counts from 1
 * @param player a name without control characters, of at most 40 characters
 * @param game the game at its end
 * @param fingerprint a hexadecimal digest of the seed and the key presses, which is the same in every copy of the file
 * @param warnings a clause for each minor figure, such as the score, that differs from the file's
 */
public record ImportedGame(int round, String player, TetrisGame game, String fingerprint, List<String> warnings) {}
