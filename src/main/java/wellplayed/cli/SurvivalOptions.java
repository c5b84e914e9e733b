package wellplayed.cli;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wellplayed.tetris.bot.Survival;
import wellplayed.tetris.bot.Weights;
import wellplayed.tetris.rules.Setup;

/** The options of {@code tetris bot --survival}, and the code that runs that benchmark. */
final class SurvivalOptions {
    private static final int DEFAULT_ROWS = 10;
    private static final int MIN_ROWS = 4;
    private static final double NANOS_PER_SECOND = 1e9;
    private static final List<String> WEIGHTS = List.of("ours", "dt10", "dt20");

    @Option(
            names = "--survival",
            description = "Play the research benchmark: straight drops, no preview, until no piece fits.")
    private boolean chosen;

    @Option(names = "--rows", paramLabel = "N", description = "The benchmark's board height, 4 to 20 (default: 10).")
    private @Nullable Integer rows;

    @Option(
            names = "--weights",
            paramLabel = "W",
            description = "The benchmark's weights: ours (the default), dt10 or dt20.")
    private @Nullable String weights;

    boolean isChosen(BaseCommand command) {
        if (!chosen && (rows != null || weights != null)) {
            throw command.usageError("error.survival.only");
        }
        return chosen;
    }

    void run(ReportCommand command, long seed, int games, long maxBricks, int threads) {
        int height = command.inRange("--rows", rows == null ? DEFAULT_ROWS : rows, MIN_ROWS, Setup.ROWS);
        String name = weights == null ? WEIGHTS.get(0) : weights.strip().toLowerCase(Locale.ROOT);
        if (!WEIGHTS.contains(name)) {
            throw command.usageError("error.survival.weights", String.join(", ", WEIGHTS), weights);
        }
        Weights evaluation = Weights.named(name.equals(WEIGHTS.get(0)) ? Survival.OURS : name);
        long[] lines = new long[games];
        AtomicInteger nextGame = new AtomicInteger();
        ProgressLine progress = new ProgressLine(
                command.terminal(),
                seconds -> "Game " + Math.min(games, nextGame.get()) + " of " + games + ", " + seconds + " s");
        double speed;
        try (progress) {
            speed = IntStream.range(0, Math.min(threads, games))
                    .parallel()
                    .mapToDouble(thread -> {
                        long start = System.nanoTime();
                        Survival survival = new Survival(evaluation, height);
                        for (int game = nextGame.getAndIncrement(); game < games; game = nextGame.getAndIncrement()) {
                            lines[game] = survival.play(seed + game, maxBricks);
                        }
                        return survival.placements() * NANOS_PER_SECOND / (System.nanoTime() - start);
                    })
                    .filter(rate -> rate > 0)
                    .average()
                    .orElse(0);
        }
        report(command, seed, lines, Math.round(speed));
    }

    private static void report(ReportCommand command, long seed, long[] lines, long speed) {
        double mean = Arrays.stream(lines).average().orElseThrow();
        double squares = Arrays.stream(lines)
                .mapToDouble(each -> (each - mean) * (each - mean))
                .sum();
        double error = Math.sqrt(squares / Math.max(1, lines.length - 1) / lines.length);
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("games", lines.length);
        fields.put("seed", seed);
        fields.put("meanLines", mean);
        fields.put("standardError", error);
        fields.put("placementsPerSecond", speed);
        String pattern = "%.0f lines on average, with a standard error of %.0f. Games: %d. "
                + "Placements per second on each thread: %d.";
        command.report(fields, List.of(String.format(Locale.ROOT, pattern, mean, error, lines.length, speed)));
    }
}
