package wellplayed.tetris.play;

import java.util.function.Consumer;
import wellplayed.tetris.game.TetrisGame;

/** A game together with whatever plays it: the keyboard, a bot or a replay. A screen only has to call step(). */
public interface Seat {
    TetrisGame game();

    /** Plays one step of 1/60 s. */
    void step();

    /** Releases the seat's resources, such as a bot's process, when its game has ended. */
    default void close() {}

    /** Returns a seat that plays each step by calling the given function, such as {@link Controller#step}. */
    static Seat of(TetrisGame game, Consumer<TetrisGame> stepper) {
        return new Seat() {
            @Override
            public TetrisGame game() {
                return game;
            }

            @Override
            public void step() {
                stepper.accept(game);
            }
        };
    }
}
