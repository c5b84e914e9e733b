package wellplayed.faceup.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.apache.commons.numbers.fraction.BigFraction;
import wellplayed.faceup.FaceUpCard;
import wellplayed.faceup.solver.Choice.Kind;
import wellplayed.faceup.solver.Solver.Solution;

/**
 * The value of every legal action in one turn.
 *
 * @param choices the actions, best first
 * @param odds the probability of each signed point value for the next unseen card
 */
public record Advice(List<Choice> choices, SortedMap<Integer, BigFraction> odds) {
    /** The value of {@link Choice#card()} that means stopping. */
    public static final int STOP = -1;

    /** Returns advice for the turn after {@code picks}, or empty if too many cards are unseen. A flip must be left. */
    public static Optional<Advice> after(List<FaceUpCard> cards, List<Integer> picks, int flips) {
        Position position = Position.after(cards, picks, flips);
        if (position.unseen() > Solver.MAX_UNSEEN) {
            return Optional.empty();
        }
        Solution solution = Solver.solve(position);
        List<Choice> choices = new ArrayList<>();
        choices.add(new Choice(Kind.STOP, STOP, BigFraction.of(position.score())));
        for (int card = 0; card < cards.size(); card++) {
            int times = Collections.frequency(picks, card);
            if (times == 0) {
                choices.add(new Choice(Kind.REVEAL, card, solution.reveal().orElseThrow()));
            } else {
                List<Integer> next = new ArrayList<>(picks);
                next.add(card);
                Solution after = Solver.solve(Position.after(cards, next, flips));
                choices.add(new Choice(times % 2 == 1 ? Kind.HIDE : Kind.SHOW, card, after.value()));
            }
        }
        Comparator<Choice> byValue = Comparator.comparing(Choice::value, Fractions::compare);
        choices.sort(byValue.reversed().thenComparing(Choice::kind));
        return Optional.of(new Advice(List.copyOf(choices), solution.odds()));
    }

    public Choice best() {
        return choices.get(0);
    }

    /** Returns the choice that flips the card at an index, or the choice to stop if given {@link #STOP}. */
    public Choice of(int card) {
        return choices.stream()
                .filter(choice -> choice.card() == card)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the choices with only one unseen card among them, since all unseen cards have the same value. */
    public List<Choice> distinct() {
        Optional<Choice> first =
                choices.stream().filter(choice -> choice.kind() == Kind.REVEAL).findFirst();
        return choices.stream()
                .filter(choice -> choice.kind() != Kind.REVEAL || first.equals(Optional.of(choice)))
                .toList();
    }

    /** Returns the expected points that a choice loses compared with the best one. */
    public BigFraction lossOf(Choice choice) {
        return best().value().subtract(choice.value());
    }

    /** Returns the chance that the next unseen card is red. */
    public BigFraction chanceOfRed() {
        return odds.tailMap(0).values().stream().reduce(BigFraction.ZERO, BigFraction::add);
    }
}
