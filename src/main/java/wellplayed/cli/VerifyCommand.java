package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Plays a saved game through, and checks it against its recorded result.",
        footer = "  wellplayed tetris verify monday.wpgame")
final class VerifyCommand extends ReportCommand {
    @Parameters(paramLabel = "FILE", description = "The saved game.")
    Path file = Path.of("");

    VerifyCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws IOException {
        report(Saves.load(file));
        if (!json) {
            terminal.out().println("The moves give the recorded result.");
        }
    }
}
