package wellplayed.faceup.solver;

import java.math.BigInteger;
import java.math.RoundingMode;
import org.apache.commons.numbers.fraction.BigFraction;

/** Compares and formats exact fractions. */
public final class Fractions {
    private Fractions() {}

    /** Compares by the sign of the difference, which gives the right order for two negative fractions too. */
    public static int compare(BigFraction left, BigFraction right) {
        return left.subtract(right).signum();
    }

    /** Formats a fraction in lowest terms, such as {@code -11/2}. A whole number has no {@code /1}. */
    public static String exact(BigFraction value) {
        String whole = (value.signum() < 0 ? "-" : "") + value.getNumerator().abs();
        BigInteger denominator = value.getDenominator().abs();
        return denominator.equals(BigInteger.ONE) ? whole : whole + "/" + denominator;
    }

    /** Formats a fraction with two decimals. */
    public static String rounded(BigFraction value) {
        return value.bigDecimalValue(2, RoundingMode.HALF_UP).toPlainString();
    }

    /** Formats a fraction with two decimals and a leading plus or minus sign. */
    public static String signed(BigFraction value) {
        String text = rounded(value);
        return text.startsWith("-") ? text : "+" + text;
    }
}
