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

/** The seat of a bot in one round of versus. It thinks in the background, and its game keeps time while it does. */
final class BotSeat implements Seat {
    private static final Duration OUTSIDE_TIME_PER_MOVE = Duration.ofMillis(100);

    private final TetrisGame game;
    private final Tasks tasks;
    private final Strategy builtIn;
    private final BotController controller;
    private final Consumer<String> onForfeit;
    private Optional<String> command;
    private @Nullable TbpClient outside;

    /** If an outside bot fails, the reason goes to {@code onForfeit} on the Swing thread. */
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

    /** The protocol cannot say that the hold is used up, as it may be in a resumed game. Our own bot plays that brick. */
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
        outside.stop(); // Otherwise it would go on thinking through a pause.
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
