package wellplayed.cli;

import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import wellplayed.tetris.format.SaveFile;
import wellplayed.text.Text;

/** The program's entry. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Terminal terminal = Terminal.system();
        // Without arguments there is nothing to parse, and the window is up sooner without the parser.
        System.exit(args.length == 0 ? terminal.attempt(() -> new RootCommand(terminal).call()) : run(terminal, args));
    }

    /** Runs a command, and returns its exit code. */
    static int run(Terminal terminal, String... args) {
        CommandLine line = new CommandLine(new RootCommand(terminal), new CommandFactory(terminal))
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((wrong, ignored) -> explain(wrong, terminal))
                .setExecutionExceptionHandler((failure, command, parsed) -> terminal.fail(failure));
        Converters.register(line);
        // A desktop opens a file by handing over nothing but its name.
        boolean onlySave = args.length == 1 && args[0].toLowerCase(Locale.ROOT).endsWith("." + SaveFile.EXTENSION);
        int code = terminal.attempt(() -> onlySave ? line.execute("tetris", args[0]) : line.execute(args));
        terminal.out().flush();
        return code;
    }

    private static int explain(ParameterException wrong, Terminal terminal) {
        String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
        terminal.tell(Text.get("error.cli.seeHelp", wrong.getMessage(), command));
        return CommandLine.ExitCode.USAGE;
    }

    /** Hands each command the terminal. */
    private record CommandFactory(Terminal terminal) implements CommandLine.IFactory {
        @Override
        public <K> K create(Class<K> type) throws Exception {
            return BaseCommand.class.isAssignableFrom(type)
                    ? type.getDeclaredConstructor(Terminal.class).newInstance(terminal)
                    : CommandLine.defaultFactory().create(type);
        }
    }
}
