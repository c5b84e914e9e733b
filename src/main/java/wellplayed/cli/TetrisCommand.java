package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.DailySprint;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.tbp.TbpBot;
import wellplayed.tetris.tetrio.TetrioFile;

@Command(
        name = "tetris",
        description = "Opens the window on a new Tetris game, or on a saved one.",
        footer = {"  wellplayed tetris --mode sprint", "  wellplayed tetris monday.wpgame"})
final class TetrisCommand extends BaseCommand {
    @Mixin
    private SetupOptions options = new SetupOptions();

    @Option(names = "--daily", description = "Play the daily sprint, which has the same pieces for everyone.")
    private boolean daily;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A saved game to go on with, or a TETR.IO replay to import.")
    private @Nullable Path file;

    @Override
    void run() throws IOException {
        Path given = file;
        if (given == null) {
            Windows.tetris(terminal().dataFolder(), newGame());
        } else if (options.isAnyGiven() || daily) {
            throw usageError("error.tetris.saveOptions", given);
        } else if (TetrioFile.isReplay(given)) {
            Saves.open(given, () -> TetrioFile.readText(given)); // A missing file is reported here, not in a window.
            Windows.tetris(terminal().dataFolder(), Optional.empty(), Optional.of(given));
        } else {
            Windows.tetris(terminal().dataFolder(), Optional.of(savedGame(given)));
        }
    }

    private Optional<Attempt> newGame() {
        if (daily && options.isAnyGiven()) {
            throw usageError("error.tetris.dailyOptions");
        } else if (daily) {
            return Optional.of(Attempt.ranked(DailySprint.today()));
        } else if (!options.isAnyGiven()) {
            return Optional.empty();
        }
        Setup setup = fromArguments(options::toSetup);
        return Optional.of(options.hasSeed() ? Attempt.unranked(new TetrisGame(setup)) : Attempt.ranked(setup));
    }

    private Attempt savedGame(Path save) throws IOException {
        return Saves.open(save, () -> new GameStore(terminal().dataFolder(), terminal()::warn).load(save));
    }

    @Command(
            name = "tbp",
            description = "Is a Tetris Bot Protocol bot on standard input and output.",
            footer = "  wellplayed tetris tbp --threads 1")
    static final class Tbp extends BaseCommand {
        @Mixin
        private ThreadsOption threads = new ThreadsOption();

        @Override
        void run() throws IOException {
            TbpBot.builtIn(threads.count(this)).run(terminal().in(), terminal().out(), terminal()::warn);
        }
    }
}
