package wellplayed.tetris.review;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import wellplayed.tetris.coach.Grade;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.Verdict;
import wellplayed.text.Text;

/** What a player is shown after a game: one piece of advice, and at most five moments. */
public record Findings(Overview overview, Review review, Advice advice, List<Moment> moments) {
    /**
     * Grades a game and draws the findings from it.
     *
     * @param progress receives the number of bricks done, on any thread, and returns false to cancel
     * @return the findings, or nothing if it was cancelled
     */
    public static Optional<Findings> of(Overview overview, int threads, IntPredicate progress) {
        return Review.of(overview.game(), overview.turns(), threads, progress).map(review -> of(overview, review));
    }

    public static Findings of(Overview overview, Review review) {
        boolean isLost = overview.game().isLost();
        Advice advice = overview.sprint()
                .filter(times -> !isLost)
                .flatMap(Advice::of)
                .or(() -> Advice.of(
                        review.errorsThatMattered(), isLost && !overview.mode().hasRival()))
                .orElse(Advice.withoutErrors(isLost));
        return new Findings(overview, review, advice, new Moments(overview, review, advice.fault()).choose());
    }

    /** Returns these findings with their overview {@linkplain Overview#against set against} the splits of a best sprint. */
    public Findings against(List<Long> best) {
        return new Findings(overview.against(best), review, advice, moments);
    }

    /** Returns the verdicts on the bricks that are not among the moments. */
    Stream<Verdict> others() {
        return review.verdicts().stream()
                .filter(verdict -> moments.stream()
                        .noneMatch(moment -> moment.number() == verdict.turn().number()));
    }

    /** Returns the moment of the brick with this number, which is one of the chosen ones if there is such a one. */
    public Moment momentOf(int number) {
        return moments.stream()
                .filter(moment -> moment.number() == number)
                .findFirst()
                .orElseGet(() -> Moment.of(review.verdicts().get(number - 1)));
    }

    public Optional<Moment> turningPoint() {
        return moments.stream()
                .filter(moment -> moment.kind() == Moment.Kind.TURNING_POINT)
                .findFirst();
    }

    /** Returns the accuracy, if the game is long enough for it to mean something, and then the game's own figures. */
    public List<Figure> figures() {
        return Stream.concat(accuracy(), overview.figures().stream()).toList();
    }

    /** Returns the accuracy likewise, and then how many placements have each grade, from the best to the worst. */
    public List<Figure> grades() {
        Stream<Figure> counts = Stream.of(Grade.values())
                .map(grade -> new Figure(Text.of("grade", grade), Text.number(review.count(grade))));
        return Stream.concat(accuracy(), counts).toList();
    }

    private Stream<Figure> accuracy() {
        return review.isLongEnoughForAccuracy()
                ? Stream.of(new Figure(Text.get("review.accuracy"), Text.get("review.tenths", review.accuracy())))
                : Stream.of();
    }
}
