package wellplayed.tetris.coach;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The mean of some differences between two lines that were played on through the same futures.
 *
 * @param error the standard error of the mean
 */
record Comparison(double mean, double error, int futures) {
    /** A mean is proven if it is more than this many standard errors. Two are too few, since a trial looks again and again. */
    static final double SURE = 2.25;

    static Comparison of(int futures, IntToDoubleFunction difference) {
        double[] all = IntStream.range(0, futures).mapToDouble(difference).toArray();
        double sum = 0;
        double squares = 0;
        for (double each : all) {
            sum += each;
            squares += each * each;
        }
        double variance = Math.max(0, squares - sum * sum / futures) / (futures - 1);
        return new Comparison(sum / futures, Math.sqrt(variance / futures), futures);
    }

    boolean isProven() {
        return mean > SURE * error;
    }
}
