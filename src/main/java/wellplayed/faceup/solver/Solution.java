package wellplayed.faceup.solver;

import java.util.Optional;
import java.util.SortedMap;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * The exact values of a position.
 *
 * @param settle the score from flipping only known cards
 * @param reveal the expected score of turning up an unseen card and playing best, if that is possible
 * @param odds the chance of each signed value for the next unseen card
 */
public record Solution(int settle, Optional<BigFraction> reveal, SortedMap<Integer, BigFraction> odds) {
    /** Returns the expected score of best play. */
    public BigFraction value() {
        BigFraction settled = BigFraction.of(settle);
        return reveal.filter(value -> Fractions.compare(value, settled) > 0).orElse(settled);
    }
}
