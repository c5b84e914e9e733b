package wellplayed.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import picocli.CommandLine;
import wellplayed.store.DataFolder;
import wellplayed.task.Tasks;
import wellplayed.text.Text;

/**
 * A command's standard streams and the data folder. Tests pass in their own.
 *
 * @param out receives results
 * @param err receives messages and progress
 * @param home finds the data folder. That can fail, so it waits until a command needs the folder
 * @param interactive whether input and output are a real terminal, rather than a pipe or a file
 */
record Terminal(Reader in, Printer out, Printer err, Supplier<Path> home, boolean interactive) {
    /** Returns the real streams. It writes to their descriptors, because {@code System.out} hides a failed write. */
    static Terminal system() {
        boolean interactive = isInteractive();
        Charset results = StreamCharset.of("stdout", System.getProperties(), interactive);
        Charset messages = StreamCharset.of("stderr", System.getProperties(), interactive);
        return new Terminal(
                new InputStreamReader(System.in, interactive ? results : UTF_8),
                Printer.forResults(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), results), results),
                Printer.forMessages(new OutputStreamWriter(System.err, messages), messages),
                DataFolder::locate,
                interactive);
    }

    Path dataFolder() {
        return home.get();
    }

    /** Prints a message on standard error. */
    void warn(String message) {
        err.println("wellplayed: " + message);
        err.flush();
    }

    /** Passes a line of another program on to standard error. Any thread may call this. */
    void relay(String line) {
        err.println(line);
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
        warn(reason(failure));
        return CommandLine.ExitCode.SOFTWARE;
    }

    private static String reason(Throwable failure) {
        Throwable cause = failure.getCause();
        if (cause != null && (failure instanceof UncheckedIOException || failure instanceof CompletionException)) {
            return reason(cause);
        } else if (failure instanceof InvalidPathException path) {
            return Text.get("error.cli.path", path.getInput(), path.getReason());
        }
        return failure instanceof OutOfMemoryError ? Text.get("error.cli.memory") : Tasks.reason(failure);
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
