package wellplayed.tetris.ui.versus;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import wellplayed.task.Tasks;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Rival;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.play.Seat;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.tbp.OutsideBot;

/** Plays a bot's side of one versus round. The bot searches in the background while its game keeps running. */
final class BotSeat implements Seat {
    private final TetrisGame game;
    private final Tasks tasks;
    private final Strategy builtIn;
    private final Optional<OutsideBot> outside;
    private final BotController controller;

    BotSeat(Match match, Tasks tasks, Optional<OutsideBot> outside) {
        this.tasks = tasks;
        this.outside = outside;
        game = match.rivalGame();
        Rival rival = Rival.ofId(match.rival()).orElse(new Rival(Strength.EXPERT, 0));
        builtIn = rival.strength().strategy(game.getSetup().seed());
        controller = rival.controller(this::choose);
    }

    @Override
    public TetrisGame game() {
        return game;
    }

    @Override
    public void step() {
        controller.stepWithoutWaiting(game);
    }

    @Override
    public void close() {
        outside.ifPresent(OutsideBot::close);
    }

    /** TBP cannot express that hold was already used, as in a resumed game. The built-in bot plays that brick. */
    private CompletableFuture<Placement> choose(Situation situation) {
        return outside.isPresent() && situation.counters().canHold()
                ? outside.get().choose(situation)
                : tasks.compute(() -> builtIn.choose(situation), chosen -> {});
    }
}
