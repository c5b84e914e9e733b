package wellplayed.faceup.solver;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import wellplayed.faceup.FaceUpCard;
import wellplayed.faceup.FaceUpRound;

/**
 * A finished game, split exactly: score = worth + luck - lost.
 *
 * @param worth the expected score of best play, for someone who has seen only the face-down total
 */
public record Review(int score, BigFraction worth, List<Decision> decisions) {
    /** Reviews a round that is over, unless it has more cards than the solver takes on. */
    public static Optional<Review> of(FaceUpRound round) {
        List<FaceUpCard> cards = round.hand().getCards();
        if (cards.size() > Solver.MAX_UNSEEN) {
            return Optional.empty();
        }
        List<Integer> picks = round.picks();
        int score = Position.after(cards, picks, round.flips()).score();
        // Going backwards, each decision leads to the value that the next one started from.
        Deque<Decision> decisions = new ArrayDeque<>();
        BigFraction reached = BigFraction.of(score);
        for (int turn = Math.min(picks.size(), round.flips() - 1); turn >= 0; turn--) {
            Advice advice =
                    Advice.after(cards, picks.subList(0, turn), round.flips()).orElseThrow();
            Choice made = advice.of(turn < picks.size() ? picks.get(turn) : Advice.STOP);
            BigFraction lost = advice.lossOf(made);
            Choice best = lost.signum() == 0 ? made : advice.best();
            decisions.push(new Decision(made, best, lost, reached.subtract(made.value())));
            reached = advice.best().value();
        }
        return Optional.of(new Review(score, reached, List.copyOf(decisions)));
    }

    /** Returns how much better than expected the cards turned out. */
    public BigFraction luck() {
        return decisions.stream().map(Decision::luck).reduce(BigFraction.ZERO, BigFraction::add);
    }

    /** Returns the expected points that the player's choices gave away. */
    public BigFraction lost() {
        return decisions.stream().map(Decision::lost).reduce(BigFraction.ZERO, BigFraction::add);
    }

    /** One turn. Where the choice that was made is as good as any, it is also the best. */
    public record Decision(Choice made, Choice best, BigFraction lost, BigFraction luck) {}
}
