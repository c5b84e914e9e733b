package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wellplayed.tetris.format.MoveScript;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;

@Command(
        name = "run",
        description = "Plays moves without a window, and prints the state after them.",
        footer = "  wellplayed tetris run --well \"###....###\" --queue IT --moves \"drop left*2 cw wait*30\"")
final class RunCommand extends ReportCommand {
    @Mixin
    private SetupOptions options = new SetupOptions();

    @Option(names = "--well", paramLabel = "BOARD", description = WELL_HELP)
    private @Nullable String well;

    @Option(names = "--queue", paramLabel = "QUEUE", description = "The first pieces, such as IOTSZJL.")
    private @Nullable String queue;

    @Option(names = "--from", paramLabel = "FILE", description = "Continue a saved game.")
    private @Nullable Path from;

    @Option(
            names = "--moves",
            paramLabel = "MOVES",
            required = true,
            description =
                    "Any of: left right cw ccw flip soft drop hold faster wait. flip rotates 180, soft is a soft drop and drop a hard drop. word*N repeats a move.")
    private String moves = "";

    @Option(names = "--save", paramLabel = "FILE", description = "Save the game after the moves.")
    private @Nullable Path save;

    @Override
    void run() throws IOException {
        MoveScript script = fromArguments(() -> MoveScript.parse(moves));
        TetrisGame game = from == null ? new TetrisGame(fromArguments(this::setup)) : savedGame(from);
        script.playOn(game);
        if (save != null) {
            Saves.save(save, game);
        }
        report(game);
    }

    private Setup setup() {
        return options.toSetup()
                .withWell(well == null ? List.of() : Notation.parseWell(well, terminal()::warn))
                .withQueue(queue == null ? List.of() : Notation.parseQueue(queue));
    }

    private TetrisGame savedGame(Path file) throws IOException {
        if (options.isAnyGiven() || well != null || queue != null) {
            throw usageError("error.run.fromOptions");
        }
        return Saves.load(file);
    }
}
