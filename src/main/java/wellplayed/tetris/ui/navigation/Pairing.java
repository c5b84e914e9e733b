package wellplayed.tetris.ui.navigation;

import java.util.Optional;
import wellplayed.tetris.game.TetrisGame;

/**
 * Who played a round of an imported match against whom.
 *
 * @param rivalGame the other side of the round. It is empty if that game was refused
 */
public record Pairing(int round, String player, String rival, Optional<TetrisGame> rivalGame) {}
