package wellplayed.faceup;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The state of a game: a row of cards, each face up or face down. */
public class FaceUpHand {
    private final List<FaceUpCard> cards;

    /** Deals a hand from one shuffled deck. */
    public FaceUpHand(int numCards) {
        this(numCards, new CardDealer(1));
    }

    /** Deals a hand from the dealer's next cards. */
    public FaceUpHand(int numCards, CardDealer dealer) {
        this(Stream.generate(dealer::next).limit(numCards).toList());
    }

    /** Makes a hand of the given cards, without changing which side of each is up. */
    public FaceUpHand(List<FaceUpCard> cards) {
        if (cards.isEmpty()) {
            throw new IllegalArgumentException("A hand needs at least one card");
        }
        this.cards = List.copyOf(cards);
    }

    /** Makes a hand of the given cards, without changing which side of each is up. */
    public FaceUpHand(FaceUpCard... cards) {
        this(List.of(cards));
    }

    public int size() {
        return cards.size();
    }

    /** Returns the cards from left to right. */
    public List<FaceUpCard> getCards() {
        return cards;
    }

    /** Returns the card at an index, which counts from 0. */
    public FaceUpCard getCard(int index) {
        return cards.get(index);
    }

    /** Turns over the card at an index, which counts from 0. */
    public void flipCard(int index) {
        getCard(index).flip();
    }

    /** Returns the sum of the face-up cards, which is the score. */
    public int faceUpTotal() {
        return total(true);
    }

    public int faceDownTotal() {
        return total(false);
    }

    /** Returns the best possible score: the sum of the red cards. */
    public int calculateOptimal() {
        return calculateOptimal(size());
    }

    /** Returns the best possible score with limited flips: the sum of the {@code numFlips} highest red cards. */
    public int calculateOptimal(int numFlips) {
        return cards.stream()
                .filter(FaceUpCard::isRedCard)
                .map(FaceUpCard::getCardPoints)
                .sorted(Comparator.reverseOrder())
                .limit(numFlips)
                .reduce(0, Integer::sum);
    }

    private int total(boolean faceUp) {
        return cards.stream()
                .filter(card -> card.isFaceUp() == faceUp)
                .mapToInt(FaceUpCard::getSignedPoints)
                .sum();
    }

    /** Returns the row as the player sees it, such as {@code Queen of Hearts | FACE-DOWN}. */
    @Override
    public String toString() {
        return cards.stream()
                .map(card -> card.isFaceUp() ? card.toString() : "FACE-DOWN")
                .collect(Collectors.joining(" | "));
    }

    /** Demonstrates the class on a hand of three cards, as the brief advises. */
    public static void main(String[] args) {
        FaceUpHand hand = new FaceUpHand(
                new FaceUpCard(FaceUpCard.KING, "Hearts"),
                new FaceUpCard(FaceUpCard.ACE, "Clubs"),
                new FaceUpCard(2, "Diamonds"));
        for (int index = 0; index < hand.size(); index++) {
            hand.flipCard(index);
            System.out.println(hand + "  (face up " + hand.faceUpTotal() + ", face down " + hand.faceDownTotal() + ")");
        }
        System.out.println("Best possible score: " + hand.calculateOptimal());
    }
}
