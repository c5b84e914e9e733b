package wellplayed.cli;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "wellplayed",
        description = "Tetris and the card game FaceUp. Without a command, opens the window.",
        footer = {"  wellplayed", "  wellplayed faceup"},
        subcommands = {FaceUpCommand.class, TetrisCommand.class, ScoresCommand.class})
final class RootCommand extends BaseCommand {
    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    boolean version;

    RootCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws IOException {
        if (version) {
            String number = Main.class.getPackage().getImplementationVersion();
            terminal.out().println("Well Played " + Objects.requireNonNullElse(number, "(not built as a jar)"));
        } else {
            Windows.tetris(terminal.dataFolder(), Optional.empty());
        }
    }
}
