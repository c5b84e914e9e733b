package wellplayed.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import wellplayed.tetris.tbp.TbpBot;

@Command(
        name = "tbp",
        description = "Is a Tetris Bot Protocol bot on standard input and output.",
        footer = "  wellplayed tetris tbp --threads 1")
final class TbpCommand extends BaseCommand {
    @Mixin
    ThreadsOption threads = new ThreadsOption();

    TbpCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws IOException {
        TbpBot.builtIn(threads.count(this)).run(terminal.in(), terminal.out(), terminal::tell);
    }
}
