package wellplayed.faceup.solver;

import com.google.errorprone.annotations.FormatMethod;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import org.apache.commons.numbers.fraction.BigFraction;
import wellplayed.faceup.FaceUpGame;
import wellplayed.faceup.FaceUpRound;
import wellplayed.text.Text;

/**
 * Adds the coach to the console game: it prints a hint when the player types {@code h}, and a review at the end. Every
 * line fits 80 columns.
 */
public final class ConsoleCoach implements FaceUpGame.Listener {
    private static final int ODDS_PER_LINE = 5;

    private final FaceUpRound round;
    private final CoachWords words;
    private final PrintWriter out;
    private boolean hinted;

    public ConsoleCoach(FaceUpRound round, PrintWriter out) {
        this.round = round;
        this.words = new CoachWords(round.hand());
        this.out = out;
    }

    public boolean hasHinted() {
        return hinted;
    }

    public void greet() {
        out.println(Text.get("faceup.greeting"));
    }

    @Override
    public boolean takes(String answer) {
        if (!answer.equalsIgnoreCase("h") && !answer.equalsIgnoreCase("hint")) {
            return false;
        }
        Optional<Advice> advice = Advice.after(round.hand().getCards(), round.picks(), round.flips());
        advice.ifPresentOrElse(this::printHint, () -> out.println(Text.get("hint.cannot", Solver.MAX_UNSEEN)));
        return true;
    }

    private void printHint(Advice advice) {
        hinted = true;
        out.println(Text.get("faceup.hintValues"));
        for (Choice choice : advice.distinct()) {
            String offer = words.offer(choice);
            boolean best = advice.lossOf(choice).signum() == 0;
            printLine("  %7s  %s", Fractions.rounded(choice.value()), best ? Text.get("choice.best", offer) : offer);
        }
        if (!advice.odds().isEmpty()) {
            out.println(Text.get("faceup.hintOdds", percent(advice.chanceOfRed())));
            oddsTable(advice.odds()).forEach(out::println);
        }
    }

    /** Formats odds as lines of aligned entries, such as {@code -10: 25.00%}. */
    public static List<String> oddsTable(SortedMap<Integer, BigFraction> odds) {
        List<String> entries = odds.entrySet().stream()
                .map(chance -> String.format(Locale.ROOT, "%+6d: %6s", chance.getKey(), percent(chance.getValue())))
                .toList();
        List<String> lines = new ArrayList<>();
        for (int first = 0; first < entries.size(); first += ODDS_PER_LINE) {
            lines.add(String.join("", entries.subList(first, Math.min(first + ODDS_PER_LINE, entries.size()))));
        }
        return lines;
    }

    /** Prints the review of the finished round. If it is empty, prints that the hand was too large to review. */
    public void print(Optional<Review> review) {
        out.println();
        review.ifPresentOrElse(
                this::printReview, () -> out.println(Text.get("faceup.cannotReview", Solver.MAX_UNSEEN)));
        out.flush();
    }

    private void printReview(Review review) {
        out.println(Text.get("faceup.review"));
        int number = 1;
        for (Review.Decision turn : review.decisions()) {
            String luck = words.luck(turn).map(text -> " (" + text + ")").orElse("");
            printLine("%3d. %s%s", number++, words.action(turn), luck);
            printLine("     %s", words.verdict(turn));
        }
        out.println();
        printPart("faceup.worth", Fractions.rounded(review.worth()));
        printPart("faceup.luck", Fractions.signed(review.luck()));
        printPart("faceup.choices", Fractions.signed(review.lost().negate()));
        printPart("faceup.score", Fractions.rounded(BigFraction.of(review.score())));
        out.println();
        out.println(words.verdict(review));
    }

    private void printPart(String nameKey, String value) {
        printLine("     %-20s %7s", Text.get(nameKey), value);
    }

    @FormatMethod
    private void printLine(String pattern, Object... arguments) {
        out.println(String.format(Locale.ROOT, pattern, arguments));
    }

    private static String percent(BigFraction chance) {
        return Text.percent(chance.doubleValue(), 2);
    }
}
