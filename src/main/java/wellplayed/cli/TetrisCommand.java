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

@Command(
        name = "tetris",
        description = "Opens the window on a new Tetris game, or on a saved one.",
        footer = {"  wellplayed tetris --mode sprint", "  wellplayed tetris monday.wpgame"},
        subcommands = {
            RunCommand.class,
            VerifyCommand.class,
            FumenCommand.class,
            PerftCommand.class,
            BotCommand.class,
            TbpCommand.class,
            MatchCommand.class,
            PerfectClearCommand.class,
            ReviewCommand.class
        })
final class TetrisCommand extends BaseCommand {
    @Mixin
    SetupOptions options = new SetupOptions();

    @Option(names = "--daily", description = "Play the daily sprint, which has the same bricks for everyone.")
    boolean daily;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A saved game to go on with.")
    @Nullable
    Path file;

    TetrisCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws IOException {
        Windows.tetris(terminal.dataFolder(), file == null ? newGame() : Optional.of(savedGame(file)));
    }

    private Optional<Attempt> newGame() {
        if (daily && options.isAnyGiven()) {
            throw wrongCall("error.tetris.dailyOptions");
        } else if (daily) {
            return Optional.of(Attempt.ranked(DailySprint.today()));
        }
        if (!options.isAnyGiven()) {
            return Optional.empty();
        }
        Setup setup = fromArguments(options::toSetup);
        return Optional.of(options.seed == null ? Attempt.ranked(setup) : Attempt.unranked(new TetrisGame(setup)));
    }

    private Attempt savedGame(Path save) throws IOException {
        if (options.isAnyGiven() || daily) {
            throw wrongCall("error.tetris.saveOptions", save);
        }
        return Saves.open(save, () -> new GameStore(terminal.dataFolder(), terminal::tell).load(save));
    }
}
