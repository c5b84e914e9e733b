package wellplayed.tetris.net;

import java.util.function.LongFunction;
import wellplayed.tetris.friend.Phase;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Controller;

/** Lets a bot play one side of one match over the network. It is ready for each round at once. */
public final class BotSide {
    private final NetMatch match;
    private final LongFunction<Controller> newController;
    private Controller controller;
    private TetrisGame controlled;

    /** {@code newController} makes the bot for a round from a seed, which differs between the two sides. */
    public BotSide(NetMatch match, LongFunction<Controller> newController) {
        this.match = match;
        this.newController = newController;
        controlled = match.game();
        controller = controllerFor(controlled);
    }

    private Controller controllerFor(TetrisGame game) {
        return newController.apply(game.getSetup().seed() + (match.isHost() ? 0 : 1));
    }

    public boolean isDone() {
        return match.isSettled() || match.phase() == Phase.ENDED;
    }

    /** Takes the other side's messages, and plays so many steps if the game may move. */
    public void play(int steps) {
        match.update();
        if (match.score().outcome() == 0) {
            match.goOn();
        }
        for (int step = 0; step < steps && match.mayMove(match.game()); step++) {
            if (controlled != match.game()) {
                controlled = match.game();
                controller = controllerFor(controlled);
            }
            controller.step(controlled);
            match.update();
        }
    }
}
