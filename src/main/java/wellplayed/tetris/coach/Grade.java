package wellplayed.tetris.coach;

import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.numbers.core.Precision;

/** How a placement compares with the coach's choice, from best to worst. Each grade has an upper limit of loss. */
public enum Grade {
    BEST(0.05),
    GOOD(0.5),
    INACCURACY(1),
    MISTAKE(2.5),
    BLUNDER(Double.MAX_VALUE);

    private static final double LOSS_STEP = 0.001;

    private final double lossBelow;

    Grade(double lossBelow) {
        this.lossBelow = lossBelow;
    }

    static Grade of(double loss) {
        return Arrays.stream(values())
                .filter(grade -> loss < grade.lossBelow)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the greatest loss that has this grade. Losses have three decimals. */
    double greatestLoss() {
        return Precision.round(lossBelow - LOSS_STEP, Verdict.DECIMALS);
    }

    /** Tells whether this is an inaccuracy or worse. */
    public boolean isError() {
        return compareTo(INACCURACY) >= 0;
    }

    /** Tells whether this is a mistake or a blunder, which are the grades that become puzzles. */
    public boolean isSerious() {
        return compareTo(MISTAKE) >= 0;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
