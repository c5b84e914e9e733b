package wellplayed.tetris.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.play.Performance;
import wellplayed.text.Text;

/** A match as a whole: the players side by side, advice for each, and how each round was lost. */
public record MatchLesson(List<Side> sides) {
    private static final double PER_BRICKS = 100;

    public List<String> players() {
        return sides.stream().map(Side::player).distinct().toList();
    }

    public List<Integer> rounds() {
        return sides.stream().map(Side::round).distinct().sorted().toList();
    }

    private List<Lesson> lessonsOf(String player) {
        return sides.stream()
                .filter(side -> side.player.equals(player))
                .map(Side::lesson)
                .toList();
    }

    private Review reviewOf(String player) {
        return new Review(lessonsOf(player).stream()
                .flatMap(lesson -> lesson.review().verdicts().stream())
                .toList());
    }

    private Performance performanceOf(String player) {
        return lessonsOf(player).stream()
                .map(lesson -> Performance.of(lesson.overview().game().getTally()))
                .reduce(Performance.NONE, Performance::plus);
    }

    public Advice adviceFor(String player) {
        return Advice.of(reviewOf(player).errorsThatMattered(), false);
    }

    /** Returns the players' figures over all their rounds, with a column for each player. */
    public Table comparison() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of(""), players().stream()).toList());
        rows.add(row("won", player -> Text.number(winsOf(player))));
        rows.add(row("accuracy", player -> accuracyOf(reviewOf(player))));
        rows.add(row("mistakes", player -> Text.get("review.percent", mistakeRate(reviewOf(player)))));
        rows.add(row("pps", player -> Text.decimal(performanceOf(player).pps())));
        rows.add(row(
                "apm",
                player -> Text.get("review.percent", performanceOf(player).apm())));
        rows.add(row("app", player -> Text.decimal(performanceOf(player).app())));
        rows.add(row("opener", this::usualOpenerOf));
        return new Table(Text.get("matchReview.players"), rows);
    }

    private List<String> row(String key, Function<String, String> figure) {
        return Stream.concat(
                        Stream.of(Text.get("matchReview." + key)),
                        players().stream().map(figure))
                .toList();
    }

    private long winsOf(String player) {
        return lessonsOf(player).stream()
                .filter(lesson -> lesson.overview().game().getTally().hasWon())
                .count();
    }

    private static String accuracyOf(Review review) {
        return review.isLongEnoughForAccuracy()
                ? Text.get("review.percent", review.accuracy())
                : Text.get("format.none");
    }

    private static double mistakeRate(Review review) {
        List<Verdict> all = review.verdicts();
        return PER_BRICKS
                * all.stream().filter(verdict -> verdict.grade().isSerious()).count()
                / Math.max(1, all.size());
    }

    private String usualOpenerOf(String player) {
        List<String> openers = lessonsOf(player).stream()
                .flatMap(lesson -> lesson.overview().opener().stream())
                .toList();
        return openers.stream()
                .max(Comparator.comparingInt(name -> Collections.frequency(openers, name)))
                .orElse(Text.get("format.none"));
    }

    /** Returns the side that lost a round, if it is among those reviewed. */
    public Optional<Side> loserOf(int round) {
        return sides.stream()
                .filter(side ->
                        side.round == round && side.lesson.overview().game().isLost())
                .findFirst();
    }

    /** Returns a heading that names a round and who lost it. */
    public String headingOf(int round) {
        return loserOf(round)
                .map(loser -> Text.get("matchReview.lost", round, loser.player))
                .or(() -> sides.stream()
                        .filter(side -> side.round == round
                                && side.lesson.overview().game().getTally().hasWon())
                        .map(winner -> Text.get("matchReview.wonBy", round, winner.player))
                        .findFirst())
                .orElse(Text.get("matchReview.round", round));
    }

    /** Says how a round was lost, and by which placement. It is empty if the loser's game is not at hand. */
    public Optional<String> storyOf(int round) {
        return loserOf(round).map(Side::lesson).map(lesson -> {
            String cause = lesson.turningPoint()
                    .map(moment -> Text.get("matchReview.turningPoint", moment.number(), moment.sentence()))
                    .orElse(Text.get("matchReview.noTurningPoint"));
            return lesson.overview().defeat().map(defeat -> defeat + " ").orElse("") + cause;
        });
    }

    /** One player's game of one round. */
    public record Side(int round, String player, Lesson lesson) {
        public String title() {
            return Text.get("tetrio.review.game", round, player);
        }
    }
}
