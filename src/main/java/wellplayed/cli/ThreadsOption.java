package wellplayed.cli;

import picocli.CommandLine.Option;

/** The option of the commands that search. */
final class ThreadsOption {
    private static final int MOST = 256;

    @Option(names = "--threads", paramLabel = "N", description = "The threads to use (default: one for each core).")
    int threads = Math.min(MOST, Runtime.getRuntime().availableProcessors());

    int count(BaseCommand command) {
        return command.within("--threads", threads, 1, MOST);
    }
}
