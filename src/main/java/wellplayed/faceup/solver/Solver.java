package wellplayed.faceup.solver;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import wellplayed.text.Errors;

/** Computes the exact value of a FaceUp position, using only what the player has seen. */
public final class Solver {
    /** The most unseen cards that the solver accepts. Each extra card roughly triples the time. */
    public static final int MAX_UNSEEN = 8;

    private Solver() {}

    /**
     * Solves a position.
     *
     * @throws IllegalArgumentException if no deal can produce the position, or it has too many unseen cards
     */
    public static Solution solve(Position position) {
        requireReachableTotal(position);
        Search search = new Search(position);
        if (position.unseen() == 0) {
            return new Solution(search.settle(), Optional.empty(), new TreeMap<>());
        }
        Search.Sum revealed = search.reveal();
        if (revealed.deals() == 0) {
            throw Errors.invalid("error.solver.total", position.unseen(), position.unseenTotal());
        }
        SortedMap<Integer, BigFraction> odds = new TreeMap<>();
        for (int points = -Deck.MOST_POINTS; points <= Deck.MOST_POINTS; points++) {
            long deals = search.reveal(points).deals();
            if (deals > 0) {
                odds.put(points, BigFraction.of(deals, revealed.deals()));
            }
        }
        return new Solution(
                search.settle(), position.flips() > 0 ? Optional.of(revealed.mean()) : Optional.empty(), odds);
    }

    /** Returns the expected score of perfect play, averaged over all deals of this number of cards. */
    public static BigFraction gameValue(int cards, int flips) {
        requireWithinLimit(cards);
        return IntStream.rangeClosed(-cards * Deck.MOST_POINTS, cards * Deck.MOST_POINTS)
                .parallel()
                .mapToObj(total -> new Search(new Position(List.of(), List.of(), cards, total, flips)).best())
                .reduce(new Search.Sum(0, 0), (a, b) -> new Search.Sum(a.deals() + b.deals(), a.scores() + b.scores()))
                .mean();
    }

    private static void requireReachableTotal(Position position) {
        int unseen = position.unseen();
        requireWithinLimit(unseen);
        List<Integer> left = Deck.leftIn(position).sorted();
        if (unseen > left.size()) {
            throw Errors.invalid("error.solver.deck", left.size());
        }
        int lowest = left.stream().limit(unseen).reduce(0, Integer::sum);
        int highest = left.stream().skip(left.size() - unseen).reduce(0, Integer::sum);
        if (position.unseenTotal() < lowest || position.unseenTotal() > highest) {
            throw Errors.invalid("error.solver.range", unseen, lowest, highest, position.unseenTotal());
        }
    }

    private static void requireWithinLimit(int unseen) {
        if (unseen < 0 || unseen > MAX_UNSEEN) {
            throw Errors.invalid("error.solver.limit", MAX_UNSEEN, unseen);
        }
    }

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
}
