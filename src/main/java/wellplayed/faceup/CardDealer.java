package wellplayed.faceup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;

/** Deals cards, face down, from one or more shuffled decks. */
public class CardDealer implements Iterator<FaceUpCard> {
    private final int numDecks;
    private final Random random;
    private final List<FaceUpCard> cards = new ArrayList<>();

    public CardDealer(int numDecks) {
        this(numDecks, new Random().nextLong());
    }

    /** Makes a dealer that deals the same cards for the same seed, on every machine. */
    public CardDealer(int numDecks, long seed) {
        if (numDecks < 1) {
            throw new IllegalArgumentException("A dealer needs at least one deck, not " + numDecks);
        }
        this.numDecks = numDecks;
        this.random = new Random(seed);
        shuffle();
    }

    /** Returns a new deck of 52 cards, in order. */
    public static List<FaceUpCard> newDeck() {
        List<FaceUpCard> deck = new ArrayList<>();
        for (String suit : FaceUpCard.SUITS) {
            for (int value = FaceUpCard.ACE; value <= FaceUpCard.KING; value++) {
                deck.add(new FaceUpCard(value, suit));
            }
        }
        return deck;
    }

    /** Puts all the cards back and shuffles them. */
    public final void shuffle() {
        cards.clear();
        for (int deck = 0; deck < numDecks; deck++) {
            cards.addAll(newDeck());
        }
        Collections.shuffle(cards, random);
    }

    @Override
    public boolean hasNext() {
        return !cards.isEmpty();
    }

    @Override
    public FaceUpCard next() {
        if (!hasNext()) {
            throw new NoSuchElementException("All cards have been dealt");
        }
        return cards.remove(cards.size() - 1);
    }
}
