package wellplayed.cli;

import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wellplayed.text.Resources;
import wellplayed.text.Version;

@Command(
        name = "wellplayed",
        description = "Tetris and the card game FaceUp. Without a command, opens the window.",
        footer = {"  wellplayed", "  wellplayed faceup"},
        subcommands = {FaceUpCommand.class, TetrisCommand.class, ScoresCommand.class, CompletionCommand.class})
final class RootCommand extends BaseCommand {
    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    boolean version;

    @Option(names = "--notices", description = "Name the libraries that are built in, with their licences.")
    boolean notices;

    RootCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws IOException {
        if (version) {
            terminal.out().println("Well Played " + Version.number());
        } else if (notices) {
            Resources.text("NOTICES.txt").lines().forEach(terminal.out()::println);
        } else {
            Windows.tetris(terminal.dataFolder(), Optional.empty());
        }
    }
}
