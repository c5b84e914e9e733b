package wellplayed.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import wellplayed.text.Text;

/** The base of all commands. It provides {@code --help}, the terminal, and the reporting of invalid arguments. */
@Command(sortOptions = false, footerHeading = "%nExample:%n", usageHelpWidth = BaseCommand.HELP_WIDTH)
abstract class BaseCommand implements Callable<Integer> {
    static final int HELP_WIDTH = 100;
    static final String WELL_HELP = "The board's bottom rows, top first and joined by /, or a fumen.";

    @Spec
    private @Nullable CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    abstract void run() throws IOException;

    @Override
    public final Integer call() throws IOException {
        run();
        return CommandLine.ExitCode.OK;
    }

    /** Returns an exception that, when thrown, prints the message with this key and exits with code 2. */
    final ParameterException usageError(String key, @Nullable Object... arguments) {
        return new ParameterException(spec().commandLine(), Text.get(key, arguments));
    }

    Terminal terminal() {
        return ((RootCommand) spec().root().userObject()).terminal();
    }

    final CommandSpec spec() {
        return requireNonNull(spec);
    }

    /** Builds a value from the arguments, turning an {@link IllegalArgumentException} into a usage error. */
    final <T> T fromArguments(Supplier<T> builder) {
        try {
            return builder.get();
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec().commandLine(), e.getMessage());
        }
    }

    /** Returns the option's value, or throws a usage error if it is outside the inclusive range. */
    final int inRange(String option, int value, int min, int max) {
        if (value < min || value > max) {
            throw usageError("error.range", option, min, max, value);
        }
        return value;
    }
}
