package wellplayed.tetris.play;

import java.util.function.Consumer;
import wellplayed.tetris.game.TetrisGame;

/** One player of one game, as a screen sees it: a person's keys, a bot, or a replay. The screen only asks it to step. */
public interface Seat {
    TetrisGame game();

    /** Plays one step of 1/60 s. */
    void step();

    /** Lets go of what the seat holds, such as a bot's process, when its game has ended. */
    default void close() {}

    /** Returns the seat that plays each step of a game in the given way, such as {@link Controller#step}. */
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
