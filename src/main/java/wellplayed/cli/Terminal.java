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
 * A command's standard streams, all in UTF-8, and the data folder. Tests pass in their own.
 *
 * @param out receives results
 * @param err receives messages and progress
 * @param interactive whether input and output are a real terminal, rather than a pipe or a file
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
    void warn(String message) {
        err.println("wellplayed: " + message);
        err.flush();
    }

    /** Runs a command and returns its exit code. A failure is printed as one message, without a stack trace. */
    int guard(Callable<Integer> command) {
        try {
            return command.call();
        } catch (Exception | OutOfMemoryError | LinkageError e) {
            return fail(e);
        }
    }

    /** Prints the cause of a failure, and returns the exit code for it. */
    int fail(Throwable failure) {
        warn(failure instanceof OutOfMemoryError ? Text.get("error.cli.memory") : Tasks.reason(failure));
        return CommandLine.ExitCode.SOFTWARE;
    }

    /** Newer Java versions return a console even for a pipe, so this calls their {@code isTerminal} if it exists. */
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
