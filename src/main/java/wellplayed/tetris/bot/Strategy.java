package wellplayed.tetris.bot;

import java.util.EnumMap;
import java.util.Map;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.search.Placement;

/** A way to choose where each brick goes. */
@FunctionalInterface
public interface Strategy {
    /** Returns one of the situation's {@link Situation#placements() placements}, of which there is at least one. */
    Placement choose(Situation situation);

    /**
     * Returns the built-in bot, which evaluates about {@code nodes} positions for each brick. It is deterministic, and
     * not thread-safe.
     */
    static Strategy builtIn(int nodes) {
        Map<Objective, Bot> bots = new EnumMap<>(Objective.class);
        return situation -> bots.computeIfAbsent(situation.objective(), objective -> new Bot(objective.weights(), 1))
                .plan(situation, nodes)
                .first();
    }

    /** Chooses a placement for the falling brick and presses all its keys at once. The game must not be over. */
    default void playBrick(TetrisGame game) {
        BotController.place(game, choose(Situation.of(game)));
    }
}
