package wellplayed.faceup.solver;

import java.util.Optional;
import java.util.SortedMap;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * The exact values of a position.
 *
 * @param settle the best score that can be reached by flipping only known cards
 * @param reveal the expected score of revealing a card and then playing perfectly, or empty if none can be revealed
 * @param odds the probability of each signed point value for the next unseen card
 */
public record Solution(int settle, Optional<BigFraction> reveal, SortedMap<Integer, BigFraction> odds) {
    /** Returns the expected score of perfect play. */
    public BigFraction value() {
        BigFraction settled = BigFraction.of(settle);
        return reveal.filter(value -> Fractions.compare(value, settled) > 0).orElse(settled);
    }
}
