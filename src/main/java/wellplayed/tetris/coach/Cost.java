package wellplayed.tetris.coach;

import java.util.Locale;
import org.apache.commons.numbers.core.Precision;
import wellplayed.text.Text;

/**
 * What a placement gave up against the coach's choice.
 *
 * @param error the standard error of the amount, which is a mean over several play-ons
 */
public record Cost(double amount, double error, Unit unit) {
    private static final int PERCENT = 100;

    /** Points are shown to this many, since a mean of play-ons is no finer. */
    private static final int POINTS_STEP = 10;

    public Cost {
        amount = Precision.round(amount, Verdict.DECIMALS);
        error = Precision.round(error, Verdict.DECIMALS);
    }

    Cost times(double factor, Unit other) {
        return new Cost(amount * factor, error * factor, other);
    }

    /** Returns a phrase such as "4.2 ± 0.8 rows of attack". An amount without an error stands alone. */
    public String describe() {
        String key = error > 0 ? "cost" : "cost.exact";
        return switch (unit) {
            case POINTS -> Text.of(key, unit, roundPoints(amount), roundPoints(error));
            case TOP_OUT_CHANCE -> Text.of(key, unit, amount * PERCENT, error * PERCENT);
            default -> Text.of(key, unit, amount, error);
        };
    }

    private static long roundPoints(double points) {
        return Math.round(points / POINTS_STEP) * POINTS_STEP;
    }

    /** The units of a cost. Their ids are part of the JSON of a review. */
    public enum Unit {
        /** Rows of attack. */
        ATTACK,
        POINTS,
        PIECES,
        SECONDS,
        /** How much more often the game is lost, from 0 to 1. */
        TOP_OUT_CHANCE;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
