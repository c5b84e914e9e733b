package wellplayed.tetris.search;

import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;

/**
 * One press of a key.
 *
 * @param move its move, a constant of {@link TetrisGame}
 * @param repeats how often it repeats while it is held, which is until the brick can go no further
 */
public record Key(int move, int repeats) {
    public void pressOn(TetrisGame game) {
        game.makeMove(move);
        for (int i = 0; i < repeats; i++) {
            game.makeMove(Move.repeated(move));
        }
    }
}
