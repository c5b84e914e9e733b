package wellplayed.cli;

import java.io.File;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;
import wellplayed.task.Threads;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.text.Text;

/** The program's entry point. It parses the arguments and runs the command that they name. */
public final class Main {
    private static final Pattern GAME_FILE = Pattern.compile("\\.(wpgame|ttrm?)$", Pattern.CASE_INSENSITIVE);

    private Main() {}

    public static void main(String[] args) {
        Threads.one("texts").execute(Text::keys); // Another core reads the texts while this one starts the command.
        Terminal terminal = Terminal.system();
        // Without arguments, skip picocli so that the window opens sooner.
        System.exit(args.length == 0 ? terminal.guard(() -> new RootCommand(terminal).call()) : run(terminal, args));
    }

    /** Runs a command, and returns its exit code. */
    static int run(Terminal terminal, String... args) {
        CommandLine line = CommandTree.forArguments(terminal, args)
                .setOut(terminal.out().verbatim())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setExecutionStrategy(parsed -> execute(parsed, terminal))
                .setParameterExceptionHandler((error, ignored) -> explain(error, terminal))
                .setExecutionExceptionHandler((failure, command, parsed) -> terminal.fail(failure));
        registerConverters(line);
        // When a save or a replay is opened from a file manager, its path is the only argument.
        boolean onlyGame = args.length == 1 && GAME_FILE.matcher(args[0]).find();
        return terminal.guard(() -> onlyGame ? line.execute("tetris", args[0]) : line.execute(args));
    }

    /** Prints the help or runs the command. It has succeeded only once all of its output has been written. */
    private static int execute(ParseResult parsed, Terminal terminal) {
        try {
            if (!CommandLine.printHelpIfRequested(parsed)) {
                refuseArgumentsOfParents(parsed);
                new CommandLine.RunLast().execute(parsed);
            }
            terminal.out().flush();
            return CommandLine.ExitCode.OK;
        } catch (UncheckedIOException e) {
            return terminal.fail(e);
        }
    }

    /** Only the last command runs, so it would never see the {@code --seed} of {@code tetris --seed 5 run}. */
    private static void refuseArgumentsOfParents(ParseResult parsed) {
        List<CommandLine> commands = parsed.asCommandLineList();
        CommandLine last = commands.get(commands.size() - 1);
        for (ParseResult parent = parsed; parent.hasSubcommand(); parent = parent.subcommand()) {
            if (!parent.matchedArgs().isEmpty()) {
                ArgSpec stray = parent.matchedArgs().get(0);
                String name = stray instanceof OptionSpec option
                        ? option.longestName()
                        : "'" + stray.originalStringValues().get(0) + "'";
                String key = last.getCommandSpec().findOption(name) == null
                        ? "error.cli.notForCommand"
                        : "error.cli.misplaced";
                throw new ParameterException(last, Text.get(key, name, last.getCommandName()));
            }
        }
    }

    private static int explain(ParameterException error, Terminal terminal) {
        String command = error.getCommandLine().getCommandSpec().qualifiedName();
        terminal.warn(Text.get("error.cli.seeHelp", error.getMessage(), command));
        return CommandLine.ExitCode.USAGE;
    }

    /** Registers the parsers for option values. They ignore letter case and surrounding spaces. */
    private static void registerConverters(CommandLine line) {
        line.registerConverter(int.class, Main::parseInt)
                .registerConverter(Integer.class, Main::parseInt)
                .registerConverter(long.class, Main::parseLong)
                .registerConverter(Long.class, Main::parseLong)
                .registerConverter(Path.class, Main::parseFile)
                .registerConverter(RuleSet.class, text -> choose(text, RuleSet.ALL, RuleSet::name))
                .registerConverter(Mode.class, text -> choose(text, List.of(Mode.values()), Mode::id));
    }

    /** A {@link Path} would drop the slash at the end of a folder's name, and so take it for a file's. */
    private static Path parseFile(String text) {
        if (text.isEmpty() || text.endsWith("/") || text.endsWith(File.separator)) {
            throw new TypeConversionException(Text.get("error.cli.notFile", text));
        }
        return Path.of(text);
    }

    private static int parseInt(String text) {
        long value = parseLong(text);
        if (value != (int) value) {
            throw new TypeConversionException(Text.get("error.cli.tooLarge", value));
        }
        return (int) value;
    }

    private static long parseLong(String text) {
        try {
            return Long.parseLong(text.strip());
        } catch (NumberFormatException e) {
            throw new TypeConversionException(Text.get("error.cli.notWhole", text));
        }
    }

    private static <T> T choose(String text, List<T> choices, Function<T, String> nameOf) {
        String names = choices.stream().map(nameOf).collect(Collectors.joining(", "));
        return choices.stream()
                .filter(choice -> nameOf.apply(choice).equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException(Text.get("error.cli.notChoice", text, names)));
    }
}
