package wellplayed.tetris.search;

import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;

/**
 * One key press, which is either a tap or held until the brick can go no further.
 *
 * @param move the key's move, a constant of {@link TetrisGame}
 * @param repeats how often the move repeats while the key is held; 0 for a tap
 */
public record Key(int move, int repeats) {
    public void pressOn(TetrisGame game) {
        game.makeMove(move);
        for (int i = 0; i < repeats; i++) {
            game.makeMove(Move.repeated(move));
        }
    }
}
