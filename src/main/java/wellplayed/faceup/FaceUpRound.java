package wellplayed.faceup;

import java.util.ArrayList;
import java.util.List;

/** A hand being played: it counts the flips and knows when the game is over. */
public final class FaceUpRound {
    /** The cards of the standard game. */
    public static final int STANDARD_CARDS = 5;

    /** The flips of the standard game. */
    public static final int STANDARD_FLIPS = 5;

    /** The most cards that the console and the card table offer. */
    public static final int MAX_CARDS = 10;

    /** The most flips that the console and the card table offer. */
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

    /** Returns the flips that the round began with. */
    public int flips() {
        return flips;
    }

    public int flipsLeft() {
        return flips - picks.size();
    }

    /** Returns the cards flipped so far, in order, counting from 0. */
    public List<Integer> picks() {
        return List.copyOf(picks);
    }

    /** Spends a flip on a card, counting from 0. */
    public void flip(int index) {
        if (isOver()) {
            throw new IllegalStateException("The game is over");
        }
        hand.flipCard(index);
        picks.add(index);
    }

    /** Ends the game with the cards as they lie. */
    public void stop() {
        stopped = true;
    }

    public boolean isOver() {
        return stopped || flipsLeft() == 0;
    }

    public int score() {
        return hand.faceUpTotal();
    }

    /** Returns the score of a player who could see through the cards. */
    public int bestScore() {
        return hand.calculateOptimal(flips);
    }
}
