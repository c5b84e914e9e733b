package wellplayed.cli;

import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Prints a script that completes commands and options in bash or zsh.",
        footer = "  wellplayed completion > wellplayed.bash && source wellplayed.bash")
final class CompletionCommand extends BaseCommand {
    CompletionCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() {
        terminal.out()
                .print(picocli.AutoComplete.bash("wellplayed", spec().root().commandLine()));
    }
}
