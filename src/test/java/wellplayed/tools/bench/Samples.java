package wellplayed.tools.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Measurements of one thing. */
final class Samples {
    private final List<Double> values = new ArrayList<>();

    /** Times so many runs, in milliseconds, after some that warm the code up. */
    static Samples of(int warmUps, int runs, Benchmarks.Benchmark work) throws Exception {
        Samples samples = new Samples();
        for (int run = -warmUps; run < runs; run++) {
            long start = System.nanoTime();
            work.run();
            if (run >= 0) {
                samples.addSince(start);
            }
        }
        return samples;
    }

    void add(double value) {
        values.add(value);
    }

    void addSince(long nanoTime) {
        addBetween(nanoTime, System.nanoTime());
    }

    void addBetween(long startNanos, long endNanos) {
        add((endNanos - startNanos) / 1e6);
    }

    int count() {
        return values.size();
    }

    double mean() {
        return values.stream().mapToDouble(value -> value).average().orElseThrow();
    }

    /** Returns the percentage of the values that are no further than {@code tolerance} from {@code target}. */
    double percentNear(double target, double tolerance) {
        return 100.0
                * values.stream()
                        .filter(value -> Math.abs(value - target) <= tolerance)
                        .count()
                / count();
    }

    double percentile(double percent) {
        return values.stream().sorted().toList().get((int) Math.max(0, Math.ceil(values.size() * percent / 100) - 1));
    }

    void print(String what, String unit) {
        say(
                "%s: median %.2f %s, 99th percentile %.2f, most %.2f (%d samples)",
                what, percentile(50), unit, percentile(99), percentile(100), values.size());
    }

    static void say(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    /** Returns a process's line of Linux's status file, such as VmRSS, in megabytes. */
    static double megabytes(long pid, String field) throws IOException {
        String line = Files.readAllLines(Path.of("/proc/" + pid + "/status")).stream()
                .filter(text -> text.startsWith(field))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(line.replaceAll("\\D", "")) / 1024.0;
    }
}
