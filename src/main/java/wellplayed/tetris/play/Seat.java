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

    /** A seat that plays each step by calling a function, such as {@link Controller#step}. */
    record Simple(TetrisGame game, Consumer<TetrisGame> stepper) implements Seat {
        @Override
        public void step() {
            stepper.accept(game);
        }
    }
}
