package wellplayed.faceup.solver;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import wellplayed.faceup.FaceUpCard;
import wellplayed.faceup.FaceUpRound;

/**
 * The review of a finished game. It splits the score into three exact parts: score = worth + luck - lost.
 *
 * @param worth the expected score of perfect play at the start, when only the face-down total is known
 */
public record Review(int score, BigFraction worth, List<Decision> decisions) {
    /** Reviews a finished round. Returns empty if it has more than {@link Solver#MAX_UNSEEN} cards. */
    public static Optional<Review> of(FaceUpRound round) {
        List<FaceUpCard> cards = round.hand().getCards();
        if (cards.size() > Solver.MAX_UNSEEN) {
            return Optional.empty();
        }
        List<Integer> picks = round.picks();
        int score = Position.after(cards, picks, round.flips()).score();
        // The loop runs backwards, since a turn's luck is the next position's value minus the value expected.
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

    /** Returns the expected points that the player's choices lost. */
    public BigFraction lost() {
        return decisions.stream().map(Decision::lost).reduce(BigFraction.ZERO, BigFraction::add);
    }

    /** One turn. If no choice was better than {@code made}, then {@code best} is that same choice. */
    public record Decision(Choice made, Choice best, BigFraction lost, BigFraction luck) {}
}
