package wellplayed.faceup.solver;

import org.apache.commons.numbers.fraction.BigFraction;

/** How good a choice or a whole game was, judged by the expected points that it lost. */
public enum Grade {
    BEST,
    GOOD,
    INACCURACY,
    MISTAKE,
    BLUNDER;

    private static final double INACCURACY_FROM = 0.5;
    private static final double MISTAKE_FROM = 2;
    private static final double BLUNDER_FROM = 5;

    public static Grade of(BigFraction lost) {
        if (lost.signum() == 0) {
            return BEST;
        }
        double points = lost.doubleValue();
        if (points < MISTAKE_FROM) {
            return points < INACCURACY_FROM ? GOOD : INACCURACY;
        }
        return points < BLUNDER_FROM ? MISTAKE : BLUNDER;
    }
}
