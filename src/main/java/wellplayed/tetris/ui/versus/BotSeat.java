package wellplayed.tetris.ui.versus;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import wellplayed.store.SafeFiles;
import wellplayed.task.Tasks;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.play.Seat;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.tbp.TbpClient;

/** Plays a bot's side of one versus round. The bot searches in the background while its game keeps running. */
final class BotSeat implements Seat {
    private static final Duration OUTSIDE_TIME_PER_MOVE = Duration.ofMillis(100);

    private final TetrisGame game;
    private final Tasks tasks;
    private final Strategy builtIn;
    private final BotController controller;
    private final Consumer<String> onForfeit;
    private Optional<String> command;
    private @Nullable TbpClient outside;

    /** If an external bot fails, {@code onForfeit} gets the reason on the event thread. */
    BotSeat(Match match, Tasks tasks, String outsideCommand, Consumer<String> onForfeit) {
        this.tasks = tasks;
        this.onForfeit = onForfeit;
        game = match.rivalGame();
        Strength strength = Strength.ofId(match.rival()).orElse(Strength.EXPERT);
        builtIn = strength.strategy(game.getSetup().seed());
        controller = new BotController(
                situation -> tasks.compute(() -> choose(situation), chosen -> {}), strength.stepsPerKey());
        command = Optional.of(outsideCommand).filter(text -> match.rival().equals(Match.OUTSIDE) && !text.isBlank());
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
        Tasks.Work<Boolean> work = () -> {
            closeOutsideBot();
            return true;
        };
        tasks.compute(work, done -> {});
    }

    /** TBP cannot express that hold was already used, as in a resumed game. The built-in bot plays that brick. */
    private synchronized Placement choose(Situation situation) {
        try {
            return command.isPresent() && situation.counters().canHold()
                    ? askOutside(situation)
                    : builtIn.choose(situation);
        } catch (IOException e) {
            closeOutsideBot();
            SwingUtilities.invokeLater(() -> onForfeit.accept(SafeFiles.reason(e)));
            return builtIn.choose(situation);
        }
    }

    private Placement askOutside(Situation situation) throws IOException {
        if (outside == null) {
            outside = TbpClient.start(command.orElseThrow());
            outside.greet();
        }
        outside.show(situation);
        Placement choice = outside.ask(OUTSIDE_TIME_PER_MOVE);
        outside.stop(); // Otherwise the bot would keep searching while the game is paused.
        return choice;
    }

    private synchronized void closeOutsideBot() {
        command = Optional.empty();
        if (outside != null) {
            outside.close();
            outside = null;
        }
    }
}
