package wellplayed.faceup.solver;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * A memoised expectimax search over every order in which the unseen cards could be revealed.
 *
 * <p>Flipping a known card gives no information, so it can always be postponed. Perfect play therefore reveals some
 * unseen cards and then <em>settles</em>: it spends its remaining flips on hiding known black cards and showing known
 * red ones. The only decision is when to settle. Each value is a sum over all the deals that are consistent with the
 * position, rather than a mean, so the search needs only integers.
 */
final class Search {
    /** The place value of each signed point value in {@link #key}. A digit is base 3, or base 9 for the eight tens. */
    private static final long[] KEY_DIGITS = keyDigits();

    private static final Sum IMPOSSIBLE = new Sum(0, 0);

    private final Deck deck;

    /** {@code gains[n]} is the number of known cards that would raise the score by n points if they were flipped. */
    private final int[] gains = new int[Deck.MOST_POINTS + 1];

    private final Map<Long, Sum> memo = new HashMap<>();
    private int unseen;
    private int unseenTotal;
    private int flips;
    private int score;

    /** The memo key: a mixed-radix number whose digits count the cards of each value revealed so far. */
    private long key;

    Search(Position position) {
        this(position, Deck.leftIn(position));
    }

    /** Makes a search in which the unseen cards come from this deck. */
    Search(Position position, Deck deck) {
        this.deck = deck;
        unseen = position.unseen();
        unseenTotal = position.unseenTotal();
        flips = position.flips();
        score = position.score();
        position.up().forEach(points -> gains[Math.max(0, -points)]++);
        position.hidden().forEach(points -> gains[Math.max(0, points)]++);
    }

    /** Returns the best score that can be reached by flipping only known cards. */
    int settle() {
        int result = score;
        int left = flips;
        for (int gain = Deck.MOST_POINTS; gain > 0 && left > 0; gain--) {
            result += gain * Math.min(left, gains[gain]);
            left -= gains[gain];
        }
        return result;
    }

    /** Returns the result of perfect play from the current state. */
    Sum best() {
        if (Math.abs(unseenTotal) > unseen * Deck.MOST_POINTS) {
            return IMPOSSIBLE;
        }
        if (unseen == 0) {
            return new Sum(1, settle());
        }
        Sum known = unseen > 1 ? memo.get(key) : null;
        if (known != null) {
            return known;
        }
        Sum revealed = reveal();
        long settled = revealed.deals() * settle();
        Sum best = flips > 0 && revealed.scores() > settled ? revealed : new Sum(revealed.deals(), settled);
        if (unseen > 1) {
            memo.put(key, best);
        }
        return best;
    }

    /** Returns the result of revealing an unseen card and then playing perfectly. */
    Sum reveal() {
        if (unseen == 1) {
            return reveal(unseenTotal);
        }
        long deals = 0;
        long scores = 0;
        for (int points = -Deck.MOST_POINTS; points <= Deck.MOST_POINTS; points++) {
            Sum sum = reveal(points);
            deals += sum.deals();
            scores += sum.scores();
        }
        return new Sum(deals, scores);
    }

    /** Returns the part of {@link #reveal()} that comes from deals in which the revealed card has these points. */
    Sum reveal(int points) {
        int cards = deck.count(points);
        if (cards == 0) {
            return IMPOSSIBLE;
        }
        deck.take(points);
        turnUp(points, 1);
        Sum after = best();
        turnUp(points, -1);
        deck.putBack(points);
        return new Sum(cards * after.deals(), cards * after.scores());
    }

    /** Updates the state for a revealed card if {@code times} is 1, and undoes that update if it is -1. */
    private void turnUp(int points, int times) {
        unseen -= times;
        flips -= times;
        unseenTotal -= times * points;
        score += times * points;
        gains[Math.max(0, -points)] += times;
        key += times * KEY_DIGITS[points + Deck.MOST_POINTS];
    }

    private static long[] keyDigits() {
        Deck full = Deck.full();
        long[] digits = new long[2 * Deck.MOST_POINTS + 1];
        long digit = 1;
        for (int points = -Deck.MOST_POINTS; points <= Deck.MOST_POINTS; points++) {
            digits[points + Deck.MOST_POINTS] = digit;
            digit *= full.count(points) + 1;
        }
        return digits;
    }

    /** The number of ordered deals of the unseen cards that fit a position, and the sum of their final scores. */
    record Sum(long deals, long scores) {
        BigFraction mean() {
            return BigFraction.of(scores, deals);
        }
    }
}
