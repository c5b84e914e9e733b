package wellplayed.faceup;

import java.util.ArrayList;
import java.util.List;

/** One game in progress: a hand, the flips made so far, and whether the game is over. */
public final class FaceUpRound {
    /** The number of cards in the standard game. */
    public static final int STANDARD_CARDS = 5;

    /** The number of flips in the standard game. */
    public static final int STANDARD_FLIPS = 5;

    /** The most cards that the console and the card table offer. */
    public static final int MAX_CARDS = 10;

    /** The most flips that the {@code --flips} option accepts. */
    public static final int MAX_FLIPS = 1000;

    private final FaceUpHand hand;
    private final int flips;
    private final List<Integer> picks = new ArrayList<>();
    private boolean stopped;

    public FaceUpRound(FaceUpHand hand, int flips) {
        if (flips < 0) {
            throw new IllegalArgumentException("The number of flips cannot be " + flips);
        }
        this.hand = hand;
        this.flips = flips;
    }

    public FaceUpHand hand() {
        return hand;
    }

    /** Returns the number of flips that the round began with. */
    public int flips() {
        return flips;
    }

    public int flipsLeft() {
        return flips - picks.size();
    }

    /** Returns the indexes of the cards flipped so far, in order. They count from 0. */
    public List<Integer> picks() {
        return List.copyOf(picks);
    }

    /** Flips the card at an index, counting from 0. Throws {@link IllegalStateException} if the game is over. */
    public void flip(int index) {
        if (isOver()) {
            throw new IllegalStateException("The game is over");
        }
        hand.flipCard(index);
        picks.add(index);
    }

    /** Ends the game without using the remaining flips. */
    public void stop() {
        stopped = true;
    }

    public boolean isOver() {
        return stopped || flipsLeft() == 0;
    }

    public int score() {
        return hand.faceUpTotal();
    }

    /** Returns the best score possible for a player who knows every card in advance. */
    public int bestScore() {
        return hand.calculateOptimal(flips);
    }
}
