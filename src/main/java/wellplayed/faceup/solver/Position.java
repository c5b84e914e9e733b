package wellplayed.faceup.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import wellplayed.faceup.FaceUpCard;

/**
 * What the player knows during a game with one deck. Each card is given as its signed points.
 *
 * @param up the cards that are face up
 * @param hidden the cards that were seen and then turned face down again
 * @param unseen the number of cards that were never seen
 * @param unseenTotal the sum of the unseen cards
 * @param flips the number of flips left
 */
public record Position(List<Integer> up, List<Integer> hidden, int unseen, int unseenTotal, int flips) {
    public Position {
        up = List.copyOf(up);
        hidden = List.copyOf(hidden);
    }

    /** Returns the position after flipping the cards at the indexes {@code picks}, starting with all face down. */
    public static Position after(List<FaceUpCard> cards, List<Integer> picks, int flips) {
        List<Integer> up = new ArrayList<>();
        List<Integer> hidden = new ArrayList<>();
        List<Integer> unseen = new ArrayList<>();
        for (int card = 0; card < cards.size(); card++) {
            int times = Collections.frequency(picks, card);
            (times == 0 ? unseen : times % 2 == 1 ? up : hidden)
                    .add(cards.get(card).getSignedPoints());
        }
        return new Position(up, hidden, unseen.size(), sum(unseen), flips - picks.size());
    }

    /** Returns the score of stopping now. */
    public int score() {
        return sum(up);
    }

    private static int sum(List<Integer> points) {
        return points.stream().mapToInt(Integer::intValue).sum();
    }
}
