package wellplayed.cli;

import picocli.CommandLine.Option;

/** The {@code --threads} option, shared by the commands that search. */
final class ThreadsOption {
    private static final int MAX_THREADS = 256;

    @Option(names = "--threads", paramLabel = "N", description = "The threads to use (default: one for each core).")
    private int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

    int count(BaseCommand command) {
        return command.inRange("--threads", threads, 1, MAX_THREADS);
    }
}
