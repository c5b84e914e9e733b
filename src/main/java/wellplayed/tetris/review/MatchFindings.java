package wellplayed.tetris.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.review.MatchOverview.Side;
import wellplayed.text.Text;

/**
 * What the grades say of a match as a whole: advice for each player, and the placement that lost each round.
 *
 * @param graded the findings of the overview's games in their order, as far as those have been graded
 */
public record MatchFindings(MatchOverview overview, List<Findings> graded) {
    /** Mistakes are counted per this many bricks, so that a fast player and a slow one can be compared. */
    private static final double PER_BRICKS = 100;

    /** Returns the first game that has not been graded. */
    public Optional<Side> next() {
        return overview.sides().stream().skip(graded.size()).findFirst();
    }

    /** Returns these findings with those of the {@linkplain #next next game} added. */
    public MatchFindings with(Findings next) {
        return new MatchFindings(
                overview, Stream.concat(graded.stream(), Stream.of(next)).toList());
    }

    public int bricksGraded() {
        return graded.stream()
                .mapToInt(findings -> findings.review().verdicts().size())
                .sum();
    }

    public Optional<Findings> findingsOf(Side side) {
        return graded.stream().skip(overview.sides().indexOf(side)).findFirst();
    }

    private Review reviewOf(String player) {
        return new Review(overview.sidesOf(player)
                .flatMap(side -> findingsOf(side).stream())
                .flatMap(findings -> findings.review().verdicts().stream())
                .toList());
    }

    public Advice adviceFor(String player) {
        boolean hasLostAll = overview.sidesOf(player).allMatch(Side::hasLost);
        return Advice.of(reviewOf(player).errorsThatMattered(), false).orElse(Advice.withoutErrors(hasLostAll));
    }

    /** Returns the players' grades over all their rounds, with the same columns as the overview's figures. */
    public Table grades() {
        return overview.table(
                "review.grades",
                List.of(
                        overview.row("review.accuracy", player -> accuracyOf(reviewOf(player))),
                        overview.row("matchReview.mistakes", player -> mistakeRateOf(reviewOf(player)))));
    }

    private static String accuracyOf(Review review) {
        return review.isLongEnoughForAccuracy()
                ? Text.get("review.tenths", review.accuracy())
                : Text.get("format.none");
    }

    private static String mistakeRateOf(Review review) {
        List<Verdict> all = review.verdicts();
        long mistakes =
                all.stream().filter(verdict -> verdict.grade().isSerious()).count();
        return Text.get("review.tenths", PER_BRICKS * mistakes / Math.max(1, all.size()));
    }

    /** Says which placement lost a round. It is empty if the loser's game has not been graded. */
    public Optional<String> causeOf(int round) {
        return overview.loserOf(round)
                .flatMap(this::findingsOf)
                .map(findings -> findings.turningPoint()
                        .map(moment -> Text.get("matchReview.turningPoint", moment.number(), moment.sentence()))
                        .orElse(Text.get("matchReview.noTurningPoint")));
    }

    /** Says what ended the loser's game, and which placement led to it. */
    public Optional<String> storyOf(int round) {
        return overview.defeatOf(round)
                .map(defeat -> (defeat + " " + causeOf(round).orElse("")).strip());
    }
}
