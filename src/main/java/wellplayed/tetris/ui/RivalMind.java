package wellplayed.tetris.ui;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import wellplayed.store.SafeFiles;
import wellplayed.store.Settings;
import wellplayed.store.Threads;
import wellplayed.tetris.bot.Pilot;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.tbp.Contestant;
import wellplayed.tetris.ui.screen.Preferences;

/** Chooses the rival's placements for one round, on a thread of its own. */
final class RivalMind {
    private static final Duration OUTSIDE_THINKING = Duration.ofMillis(100);

    private final ExecutorService thread = Threads.one("rival");
    private final Strength strength;
    private final Strategy builtIn;
    private final Consumer<String> onForfeit;
    private Optional<String> command;
    private @Nullable Contestant outside;

    /** If an outside bot fails, the reason goes to {@code onForfeit} on the Swing thread. */
    RivalMind(Match match, Settings settings, Consumer<String> onForfeit) {
        this.onForfeit = onForfeit;
        strength = Strength.ofId(match.rival()).orElse(Strength.EXPERT);
        builtIn = strength.strategy(match.rivalGame().getSetup().seed());
        command = Optional.of(settings.get(Preferences.OUTSIDE_BOT))
                .filter(text -> match.rival().equals(Match.OUTSIDE) && !text.isBlank());
    }

    Pilot newPilot() {
        return new Pilot(
                situation -> CompletableFuture.supplyAsync(() -> choose(situation), thread), strength.stepsPerKey());
    }

    /** The protocol cannot say that the hold is spent, as it may be in a game that was saved in mid-brick. */
    private Placement choose(Situation situation) {
        try {
            return command.isPresent() && situation.standing().canHold()
                    ? askOutside(situation)
                    : builtIn.choose(situation);
        } catch (IOException e) {
            dismiss();
            SwingUtilities.invokeLater(() -> onForfeit.accept(SafeFiles.reason(e)));
            return builtIn.choose(situation);
        }
    }

    private Placement askOutside(Situation situation) throws IOException {
        if (outside == null) {
            outside = Contestant.start(command.orElseThrow());
            outside.greet();
        }
        outside.show(situation);
        Placement choice = outside.ask(OUTSIDE_THINKING);
        outside.stop(); // Or it would think on through a pause.
        return choice;
    }

    void close() {
        thread.execute(this::dismiss);
    }

    private void dismiss() {
        command = Optional.empty();
        if (outside != null) {
            outside.close();
            outside = null;
        }
    }
}
