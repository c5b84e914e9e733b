package wellplayed.cli;

import java.io.IOException;
import java.util.Optional;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wellplayed.text.Resources;
import wellplayed.text.Version;

@Command(
        name = "wellplayed",
        description = "Tetris and the card game FaceUp. Without a command, opens the window.",
        footer = {"  wellplayed", "  wellplayed faceup"})
final class RootCommand extends BaseCommand {
    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    private boolean version;

    @Option(names = "--notices", description = "Name the libraries that are built in, with their licences.")
    private boolean notices;

    private final Terminal terminal;

    RootCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    Terminal terminal() {
        return terminal;
    }

    @Override
    void run() throws IOException {
        if (version) {
            terminal.out().println("Well Played " + Version.number());
        }
        if (notices) {
            Resources.text("NOTICES.txt").lines().forEach(terminal.out()::println);
        }
        if (!version && !notices) {
            Windows.tetris(terminal.dataFolder(), Optional.empty());
        }
    }

    @Command(
            name = "completion",
            description = "Prints a script that completes commands and options in bash or zsh.",
            footer = "  wellplayed completion > wellplayed.bash && source wellplayed.bash")
    static final class Completion extends BaseCommand {
        @Override
        void run() {
            String script = AutoComplete.bash("wellplayed", spec().root().commandLine());
            terminal().out().print(script);
        }
    }
}
