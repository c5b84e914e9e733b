package wellplayed.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Builds the tree of commands that picocli parses the arguments with. */
final class CommandTree {
    private static final String TETRIS = "tetris";

    private static final List<Class<?>> TETRIS_COMMANDS = List.of(
            RunCommand.class,
            VerifyCommand.class,
            FumenCommand.class,
            PerftCommand.class,
            BotCommand.class,
            TetrisCommand.Tbp.class,
            MatchCommand.class,
            PerfectClearCommand.class,
            CoverCommand.class,
            ReviewCommand.class,
            ImportCommand.class,
            HostCommand.class,
            JoinCommand.class);

    private CommandTree() {}

    /** Reading all the commands takes a tenth of a second. So for a command of {@code tetris}, the tree has no other. */
    static CommandLine forArguments(Terminal terminal, String... args) {
        CommandLine root = new CommandLine(new RootCommand(terminal));
        CommandLine tetris = new CommandLine(TetrisCommand.class);
        for (Class<?> command : TETRIS_COMMANDS) {
            if (args.length > 1
                    && args[0].equals(TETRIS)
                    && args[1].equals(command.getAnnotation(Command.class).name())) {
                return root.addSubcommand(tetris.addSubcommand(command));
            }
        }
        TETRIS_COMMANDS.forEach(tetris::addSubcommand);
        return root.addSubcommand(FaceUpCommand.class)
                .addSubcommand(tetris)
                .addSubcommand(ScoresCommand.class)
                .addSubcommand(RootCommand.Completion.class);
    }
}
