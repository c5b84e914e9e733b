package wellplayed.cli;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.Perft;

@Command(
        name = "perft",
        description = "Counts the ways to place a queue of pieces, with SRS kicks and without hold.",
        footer = "  wellplayed tetris perft --queue IOLJS")
final class PerftCommand extends ReportCommand {
    private static final double NANOS_PER_SECOND = 1e9;

    @Option(names = "--well", paramLabel = "BOARD", description = WELL_HELP)
    private String well = "-";

    @Option(
            names = "--queue",
            paramLabel = "QUEUE",
            required = true,
            description = "The pieces, such as IOLJS; 11 at most.")
    private String queue = "";

    @Mixin
    private ThreadsOption threadsOption = new ThreadsOption();

    @Override
    void run() {
        int threads = threadsOption.count(this);
        Well stack = fromArguments(() -> Notation.toWell(well, terminal()::warn));
        long start = System.nanoTime();
        long nodes = fromArguments(() -> Perft.count(Bitboard.of(stack), Notation.parseQueue(queue), threads));
        double seconds = (System.nanoTime() - start) / NANOS_PER_SECOND;
        String line = format("%d ways, counted in %.3f s.", nodes, seconds);
        report(new TreeMap<>(Map.of("nodes", nodes, "seconds", seconds)), List.of(line));
    }
}
