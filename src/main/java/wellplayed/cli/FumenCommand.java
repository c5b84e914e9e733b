package wellplayed.cli;

import picocli.CommandLine.Command;

@Command(
        name = "fumen",
        description = "Reads and writes fumen, the text in which players share boards.",
        footer = {
            "  wellplayed tetris fumen decode v115@vhERQJUGJKJJvMJTNJ",
            "  wellplayed tetris fumen encode monday.wpgame"
        },
        subcommands = {FumenDecodeCommand.class, FumenEncodeCommand.class})
final class FumenCommand extends BaseCommand {
    FumenCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() {
        throw wrongCall("error.fumen.noAction");
    }
}
