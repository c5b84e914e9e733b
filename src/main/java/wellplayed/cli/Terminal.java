package wellplayed.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import wellplayed.store.DataFolder;
import wellplayed.store.SafeFiles;

/**
 * What a command has of the outside: its streams, all in UTF-8, and the data folder.
 *
 * @param out results
 * @param err messages and progress
 */
record Terminal(Reader in, PrintWriter out, PrintWriter err, Path dataFolder) {
    static Terminal system() {
        return new Terminal(
                new InputStreamReader(System.in, UTF_8),
                new PrintWriter(System.out, true, UTF_8),
                new PrintWriter(System.err, true, UTF_8),
                DataFolder.locate());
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
        if (failure instanceof IOException io) {
            tell(SafeFiles.reason(io));
        } else if (failure instanceof OutOfMemoryError) {
            tell("there is not enough memory");
        } else {
            tell("an error in the program: " + failure);
        }
        return CommandLine.ExitCode.SOFTWARE;
    }
}
