package wellplayed.faceup.solver;

import java.math.BigInteger;
import java.math.RoundingMode;
import org.apache.commons.numbers.fraction.BigFraction;

/** Fractions as we compare and print them. */
public final class Fractions {
    private Fractions() {}

    /** Compares by the sign of the difference, which is right for two negative fractions too. */
    public static int compare(BigFraction left, BigFraction right) {
        return left.subtract(right).signum();
    }

    /** Returns lowest terms, such as {@code -11/2}, and a whole number without {@code /1}. */
    public static String exact(BigFraction value) {
        String whole = (value.signum() < 0 ? "-" : "") + value.getNumerator().abs();
        BigInteger denominator = value.getDenominator().abs();
        return denominator.equals(BigInteger.ONE) ? whole : whole + "/" + denominator;
    }

    /** Returns two decimals. */
    public static String rounded(BigFraction value) {
        return value.bigDecimalValue(2, RoundingMode.HALF_UP).toPlainString();
    }

    /** Returns two decimals, with a sign in front even if it is plus. */
    public static String signed(BigFraction value) {
        String text = rounded(value);
        return text.startsWith("-") ? text : "+" + text;
    }
}
