package wellplayed.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import wellplayed.store.DataFolder;
import wellplayed.task.Tasks;
import wellplayed.text.Text;

/**
 * What a command has of the outside: its streams, all in UTF-8, and the data folder.
 *
 * @param out results
 * @param err messages and progress
 * @param interactive whether a person types the input and reads the output on a terminal
 */
record Terminal(Reader in, PrintWriter out, PrintWriter err, Path dataFolder, boolean interactive) {
    static Terminal system() {
        return new Terminal(
                new InputStreamReader(System.in, UTF_8),
                new PrintWriter(System.out, true, UTF_8),
                new PrintWriter(System.err, true, UTF_8),
                DataFolder.locate(),
                isInteractive());
    }

    /** Prints a message on standard error. */
    void tell(String message) {
        err.println("wellplayed: " + message);
        err.flush();
    }

    /** Runs a command, and turns whatever goes wrong into one message. */
    int attempt(Callable<Integer> command) {
        try {
            return command.call();
        } catch (Exception | OutOfMemoryError | LinkageError e) {
            return fail(e);
        }
    }

    /** Names a failure's cause, and returns the exit code for it. */
    int fail(Throwable failure) {
        tell(failure instanceof OutOfMemoryError ? Text.get("error.cli.memory") : Tasks.reason(failure));
        return CommandLine.ExitCode.SOFTWARE;
    }

    /** Some versions of Java have a console even on a pipe. Those have a method to ask, which Java 17 lacks. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isInteractive() {
        try {
            return System.console() != null
                    && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(System.console()));
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }
}
