package wellplayed.faceup;

import java.util.List;

/** One playing card, which starts face down. */
public class FaceUpCard {
    /** The value of an Ace, the lowest. */
    public static final int ACE = 1;

    /** The value of a King, the highest. */
    public static final int KING = 13;

    /** The four suits, the red ones first. */
    public static final List<String> SUITS = List.of("Hearts", "Diamonds", "Clubs", "Spades");

    private static final List<String> VALUE_NAMES =
            List.of("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King");
    private static final int ACE_POINTS = 11;
    private static final int PICTURE_POINTS = 10;

    private final int value;
    private final String suit;
    private boolean faceUp;

    /**
     * Makes a card that lies face down.
     *
     * @param value 1 for Ace to 13 for King
     * @param suit one of {@link #SUITS}, in any letter case
     */
    public FaceUpCard(int value, String suit) {
        if (value < ACE || value > KING) {
            throw new IllegalArgumentException("A card's value is 1 (Ace) to 13 (King), not " + value);
        }
        this.value = value;
        this.suit = SUITS.stream()
                .filter(suit.strip()::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + suit + "' is not one of " + SUITS));
    }

    /** Returns the card's points without a sign: 11 for an Ace, 10 for a picture card, and otherwise its value. */
    public int getCardPoints() {
        return value == ACE ? ACE_POINTS : Math.min(value, PICTURE_POINTS);
    }

    /** Returns what the card adds to a total: its points if it is red, and minus them if it is black. */
    public int getSignedPoints() {
        return isRedCard() ? getCardPoints() : -getCardPoints();
    }

    public boolean isRedCard() {
        return suit.equals("Hearts") || suit.equals("Diamonds");
    }

    public boolean isFaceUp() {
        return faceUp;
    }

    /** Turns the card over, in either direction. */
    public void flip() {
        faceUp = !faceUp;
    }

    /** Returns 1 for Ace to 13 for King. */
    public int getValue() {
        return value;
    }

    public String getSuit() {
        return suit;
    }

    public String getValueName() {
        return VALUE_NAMES.get(value - ACE);
    }

    /** Returns the card's name, such as {@code Queen of Hearts}, whichever side is up. */
    @Override
    public String toString() {
        return getValueName() + " of " + suit;
    }

    /** Demonstrates the class on a few cards, as the brief advises. */
    public static void main(String[] args) {
        for (FaceUpCard card :
                List.of(new FaceUpCard(ACE, "Hearts"), new FaceUpCard(2, "Clubs"), new FaceUpCard(KING, "Spades"))) {
            System.out.println(card + ": " + card.getCardPoints() + " points, " + (card.isRedCard() ? "red" : "black"));
            card.flip();
            System.out.println("  face up after one flip: " + card.isFaceUp());
        }
    }
}
