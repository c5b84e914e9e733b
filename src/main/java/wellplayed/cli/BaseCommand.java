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

/** What all commands share: the terminal, {@code --help}, and one way to refuse a wrong call. */
@Command(sortOptions = false, footerHeading = "%nExample:%n", usageHelpWidth = BaseCommand.HELP_WIDTH)
abstract class BaseCommand implements Callable<Integer> {
    static final int HELP_WIDTH = 100;

    final Terminal terminal;

    @Spec
    private @Nullable CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    BaseCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    abstract void run() throws IOException;

    @Override
    public final Integer call() throws IOException {
        run();
        return CommandLine.ExitCode.OK;
    }

    /** Returns the exception that ends the program with exit code 2. */
    final ParameterException wrongCall(String key, @Nullable Object... arguments) {
        return new ParameterException(spec().commandLine(), Text.get(key, arguments));
    }

    final CommandSpec spec() {
        return requireNonNull(spec);
    }

    /** Builds a value from the arguments. If it refuses them, the call was wrong. */
    final <T> T fromArguments(Supplier<T> builder) {
        try {
            return builder.get();
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec().commandLine(), e.getMessage());
        }
    }

    final int within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw wrongCall("error.range", option, least, most, value);
        }
        return value;
    }
}
