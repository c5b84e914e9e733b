package wellplayed.tools.tune;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.bot.Feature;
import wellplayed.tetris.bot.Weights;

/**
 * An evolution strategy for noisy games: each generation tries pairs of opposite changes, both on the same seeds, and
 * moves along the changes by how much each beat its opposite. A weight of 0, and those that set the scale, stay.
 */
@Command(name = "tune", description = "Tunes a column of the bot's weights, and writes it into the source.")
public final class Tuner implements Callable<Integer> {
    private static final Path TABLE = Path.of("src/main/resources/wellplayed", Weights.TABLE);

    private static final Set<Feature> FIXED =
            EnumSet.of(Feature.ATTACK, Feature.POINTS, Feature.DUG, Feature.SPARED, Feature.TOP_OUT);

    /** Benchmarks use small seeds, and the tuner only those that this generator gives. */
    private final Random random = new Random();

    @Parameters(paramLabel = "COLUMN", description = "survival, classic, versus, blind, league, score, sprint or dig.")
    String column;

    @Option(names = "--generations", description = "Default: ${DEFAULT-VALUE}.")
    int generations = 60;

    @Option(names = "--pairs", description = "The pairs of trials in a generation (default: ${DEFAULT-VALUE}).")
    int pairs = 12;

    @Option(names = "--bricks", description = "The bricks of a trial (default: ${DEFAULT-VALUE}).")
    int bricks = 600;

    @Option(names = "--nodes", description = "The search's budget for a brick (default: ${DEFAULT-VALUE}).")
    int nodes = 3000;

    @Option(names = "--rows", description = "The well's rows in survival (default: ${DEFAULT-VALUE}).")
    int rows = 8;

    @Option(
            names = "--spread",
            description = "The size of a change, as a share of its weight (default: ${DEFAULT-VALUE}).")
    double spread = 0.25;

    @Option(names = "--seed", description = "Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Override
    public Integer call() throws IOException {
        random.setSeed(seed);
        Weights start = Weights.named(column);
        double[] mean = Arrays.stream(Feature.values()).mapToDouble(start::get).toArray();
        double[] result = mean.clone();
        double typical = Arrays.stream(mean)
                .map(Math::abs)
                .filter(size -> size > 0)
                .min()
                .orElseThrow();
        for (int generation = 0; generation < generations; generation++) {
            double[] scale = Arrays.stream(Feature.values())
                    .mapToDouble(feature -> FIXED.contains(feature) || start.get(feature) == 0
                            ? 0
                            : spread
                                    * (Math.abs(mean[feature.ordinal()]) / 2
                                            + Math.abs(start.get(feature)) / 2.0
                                            + typical))
                    .toArray();
            double merit = advance(mean, scale, 0.7 - 0.4 * generation / generations);
            Arrays.stream(Feature.values()).forEach(feature -> keepSign(mean, feature, start));
            keepScale(mean, start);
            // Late generations wander about the best point, so their mean is nearer to it than the last one is.
            double share = 1.0 / Math.max(1, generation + 1 - generations / 3);
            Arrays.setAll(result, i -> result[i] + share * (mean[i] - result[i]));
            System.out.printf(Locale.ROOT, "generation %d: %.4f%n", generation + 1, merit);
            write(weightsOf(result));
        }
        return 0;
    }

    private double advance(double[] mean, double[] scale, double rate) {
        Trial trial = new Trial(column, bricks, nodes, rows);
        List<double[]> changes = Stream.generate(() -> Arrays.stream(scale)
                        .map(size -> size * random.nextGaussian())
                        .toArray())
                .limit(pairs)
                .toList();
        long[] seeds = random.longs(pairs).toArray();
        double[] merits = IntStream.range(0, 2 * pairs)
                .parallel()
                .mapToDouble(i ->
                        trial.merit(weightsOf(moved(mean, changes.get(i / 2), i % 2 == 0 ? 1 : -1)), seeds[i / 2]))
                .toArray();
        double[] gains = IntStream.range(0, pairs)
                .mapToDouble(i -> merits[2 * i] - merits[2 * i + 1])
                .toArray();
        double size = Math.sqrt(
                Arrays.stream(gains).map(gain -> gain * gain).average().orElseThrow());
        for (int i = 0; i < pairs && size > 0; i++) {
            System.arraycopy(moved(mean, changes.get(i), rate * gains[i] / size / pairs), 0, mean, 0, mean.length);
        }
        return Arrays.stream(merits).average().orElseThrow();
    }

    /** A fault that became a virtue by chance would be exploited by a search that is wider than the trials'. */
    private static void keepSign(double[] mean, Feature feature, Weights start) {
        int sign = Integer.signum(start.get(feature));
        mean[feature.ordinal()] = sign * Math.max(1, sign * mean[feature.ordinal()]);
    }

    /** Where no feature sets the scale, the weights would grow, since that makes the changes smaller beside them. */
    private static void keepScale(double[] mean, Weights start) {
        if (Stream.of(Feature.ATTACK, Feature.POINTS, Feature.DUG).allMatch(feature -> start.get(feature) == 0)) {
            List<Feature> free = List.copyOf(EnumSet.complementOf(EnumSet.copyOf(FIXED)));
            double ratio = free.stream()
                            .mapToDouble(feature -> Math.abs(start.get(feature)))
                            .sum()
                    / free.stream()
                            .mapToDouble(feature -> Math.abs(mean[feature.ordinal()]))
                            .sum();
            free.forEach(feature -> mean[feature.ordinal()] *= ratio);
        }
    }

    private static double[] moved(double[] from, double[] change, double times) {
        return IntStream.range(0, from.length)
                .mapToDouble(i -> from[i] + times * change[i])
                .toArray();
    }

    private static Weights weightsOf(double[] values) {
        return Weights.of(feature -> (int) Math.round(values[feature.ordinal()]));
    }

    private void write(Weights weights) throws IOException {
        List<String[]> table =
                Files.readAllLines(TABLE).stream().map(line -> line.split(" +")).toList();
        int place = List.of(table.get(0)).indexOf(column);
        StringBuilder text = new StringBuilder();
        for (String[] row : table) {
            if (row != table.get(0)) {
                int weight = weights.get(Feature.valueOf(row[0].toUpperCase(Locale.ROOT)));
                row[place] = weight == 0 ? "." : String.valueOf(weight);
            }
            text.append(String.format("%-19s" + "%9s".repeat(row.length - 1) + "\n", (Object[]) row));
        }
        SafeFiles.write(TABLE, text.toString());
    }
}
