package wellplayed.faceup.solver;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import wellplayed.faceup.CardDealer;
import wellplayed.faceup.FaceUpCard;

/** The cards that the player has not seen, counted by signed points. Nothing else about a card affects the score. */
final class Deck {
    /** The most points that a card has. */
    static final int MOST_POINTS = 11;

    private final int[] counts = new int[2 * MOST_POINTS + 1];

    Deck(List<Integer> cards) {
        cards.forEach(this::putBack);
    }

    static Deck full() {
        return new Deck(
                CardDealer.newDeck().stream().map(FaceUpCard::getSignedPoints).toList());
    }

    /** Returns a full deck without the cards that the player has seen. */
    static Deck leftIn(Position position) {
        Deck deck = full();
        position.up().forEach(deck::take);
        position.hidden().forEach(deck::take);
        return deck;
    }

    int count(int points) {
        return Math.abs(points) > MOST_POINTS ? 0 : counts[points + MOST_POINTS];
    }

    void take(int points) {
        counts[points + MOST_POINTS]--;
    }

    void putBack(int points) {
        counts[points + MOST_POINTS]++;
    }

    /** Returns the signed points of all the cards, in ascending order. */
    List<Integer> sorted() {
        return IntStream.rangeClosed(-MOST_POINTS, MOST_POINTS)
                .boxed()
                .flatMap(points -> Collections.nCopies(count(points), points).stream())
                .toList();
    }
}
