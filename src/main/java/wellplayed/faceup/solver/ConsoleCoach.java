package wellplayed.faceup.solver;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import org.apache.commons.numbers.fraction.BigFraction;
import wellplayed.faceup.FaceUpGame;
import wellplayed.faceup.FaceUpRound;
import wellplayed.text.Text;

/** Adds the coach to the console game: it prints a hint when the player types {@code h}, and a review at the end. */
public final class ConsoleCoach implements FaceUpGame.Listener {
    private static final String TURN_FORMAT = "%4s  %-34s  %-34s  %6s  %6s%n";
    private static final String PART_FORMAT = "  %-24s %7s   (%s)%n";

    private final FaceUpRound round;
    private final PrintWriter out;
    private boolean hinted;

    public ConsoleCoach(FaceUpRound round, PrintWriter out) {
        this.round = round;
        this.out = out;
    }

    public boolean hasHinted() {
        return hinted;
    }

    public void greet() {
        out.println("Coach: answer h for a hint. A game with hints is not ranked.");
    }

    @Override
    public boolean takes(String answer) {
        if (!answer.equalsIgnoreCase("h") && !answer.equalsIgnoreCase("hint")) {
            return false;
        }
        String refusal = "The coach cannot help while more than " + Solver.MAX_UNSEEN + " cards are unseen.";
        Optional<Advice> advice = Advice.after(round.hand().getCards(), round.picks(), round.flips());
        advice.ifPresentOrElse(this::printHint, () -> out.println(refusal));
        return true;
    }

    private void printHint(Advice advice) {
        hinted = true;
        out.println("Hint: the expected final score after each action, with best play from there");
        for (Choice choice : advice.distinct()) {
            String mark = advice.lossOf(choice).signum() == 0 ? " (best)" : "";
            out.printf(Locale.ROOT, "  %7s  %s%s%n", Fractions.rounded(choice.value()), describe(choice), mark);
        }
        if (!advice.odds().isEmpty()) {
            out.println("The next unseen card is red with a chance of " + percent(advice.chanceOfRed()) + ":");
            out.println("  " + describeOdds(advice.odds()));
        }
    }

    /** Formats odds as one line, such as {@code -10: 25.00%, +4: 75.00%}. */
    public static String describeOdds(SortedMap<Integer, BigFraction> odds) {
        return odds.entrySet().stream()
                .map(chance -> String.format(Locale.ROOT, "%+d: %s", chance.getKey(), percent(chance.getValue())))
                .collect(Collectors.joining(", "));
    }

    /** Prints the review of the finished round. If it is empty, prints that the hand was too large to review. */
    public void print(Optional<Review> review) {
        out.println();
        String refusal = "The coach cannot help with a review of more than " + Solver.MAX_UNSEEN + " cards.";
        review.ifPresentOrElse(this::printReview, () -> out.println(refusal));
        out.flush();
    }

    private void printReview(Review review) {
        out.printf(Locale.ROOT, TURN_FORMAT, "Turn", "Your choice", "Best choice", "Lost", "Luck");
        int turn = 1;
        for (Review.Decision decision : review.decisions()) {
            String best = decision.lost().signum() == 0 ? "the same" : describe(decision.best());
            String lost = Fractions.rounded(decision.lost());
            String luck = Fractions.signed(decision.luck());
            out.printf(Locale.ROOT, TURN_FORMAT, turn++, describe(decision.made()), best, lost, luck);
        }
        out.println();
        printPart("  the deal was worth", review.worth());
        printPart("+ luck", review.luck());
        printPart("- points lost by choices", review.lost());
        printPart("= your score", BigFraction.of(review.score()));
    }

    private void printPart(String name, BigFraction value) {
        out.printf(Locale.ROOT, PART_FORMAT, name, Fractions.rounded(value), Fractions.exact(value));
    }

    private String describe(Choice choice) {
        return switch (choice.kind()) {
            case STOP -> "stop";
            case REVEAL -> "turn up an unseen card";
            case HIDE -> "hide the " + round.hand().getCard(choice.card());
            case SHOW -> "show the " + round.hand().getCard(choice.card()) + " again";
        };
    }

    private static String percent(BigFraction chance) {
        return Text.percent(chance.doubleValue(), 2);
    }
}
