package wellplayed.tetris.play;

import wellplayed.tetris.game.TetrisGame;

/** A source of moves, such as held keys or a bot, that is called once in every step. */
@FunctionalInterface
public interface Controller {
    /** Makes no move. */
    Controller NOBODY = game -> {};

    /** Makes the moves that belong to this step, before gravity acts. */
    void act(TetrisGame game);

    /** Plays one step of 1/60 s: this controller's moves, the falls that are due, and the tick. */
    default void step(TetrisGame game) {
        act(game);
        while (game.isFallDue()) {
            game.makeMove(TetrisGame.DOWN);
        }
        game.makeMove(TetrisGame.TICK);
    }
}
