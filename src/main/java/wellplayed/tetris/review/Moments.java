package wellplayed.tetris.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Grade;
import wellplayed.tetris.coach.Outcome;
import wellplayed.tetris.coach.Reason;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.text.Text;

/**
 * Chooses the few placements of a game that teach the most.
 *
 * @param advised the kind of error that the advice is about, if it is about one
 */
record Moments(Overview overview, Review review, Optional<Fault> advised) {
    private static final int MOST = 5;

    /** A sprint keeps this many of its moments for its slowest bricks. */
    private static final int SLOW_IN_A_SPRINT = 2;

    /** A brick is slow if it takes this many times as long as the mean. */
    private static final double SLOW = 1.5;

    /** A player who places more bricks than this after a risk has survived it. */
    private static final int SURVIVED_BRICKS = 10;

    /** Returns the error that lost the game, then the costliest others, then the slowest bricks, then the best play. */
    List<Moment> choose() {
        int room = MOST - 1;
        Optional<Verdict> turningPoint = turningPoint();
        // An error without a single cause teaches little, so it is shown only if there is room.
        Stream<Verdict> costliest = review.errorsThatMattered().stream()
                .sorted(Comparator.comparing(
                        error -> error.reason().orElseThrow().fault() == Fault.LOOK_AHEAD));
        int roomForErrors = room - (overview.sprint().isPresent() ? SLOW_IN_A_SPRINT : 0);
        List<Verdict> errors = Stream.concat(turningPoint.stream(), costliest).toList();
        List<Moment> moments = new ArrayList<>();
        for (Verdict error : withExample(Review.apart(errors, roomForErrors), errors)) {
            moments.add(moments.isEmpty() && turningPoint.isPresent() ? Moment.turningPoint(error) : Moment.of(error));
        }
        overview.sprint().ifPresent(times -> moments.addAll(slowest(times, moments, room - moments.size())));
        bestPlay()
                .filter(best -> moments.stream().noneMatch(other -> other.number() == best.number()))
                .ifPresent(moments::add);
        return List.copyOf(moments);
    }

    /** If no chosen error is of the kind that the advice is about, the costliest of that kind takes the last one's place. */
    private List<Verdict> withExample(List<Verdict> chosen, List<Verdict> errors) {
        Predicate<Verdict> isExample =
                error -> error.reason().map(Reason::fault).equals(advised);
        if (chosen.size() < 2 || chosen.stream().anyMatch(isExample)) {
            return chosen;
        }
        Stream<Verdict> last =
                Stream.concat(errors.stream().filter(isExample), Stream.of(chosen.get(chosen.size() - 1)));
        return Stream.concat(chosen.stream().limit(chosen.size() - 1L), last.limit(1))
                .toList();
    }

    private List<Moment> slowest(SprintTimes times, List<Moment> taken, int room) {
        return times.slowest().stream()
                .takeWhile(turn -> turn.effort().steps() >= SLOW * times.meanSteps())
                .filter(turn -> taken.stream().noneMatch(moment -> moment.number() == turn.number()))
                .limit(room)
                .map(turn -> Moment.slow(verdictOn(turn), times.meanSteps()))
                .toList();
    }

    /**
     * Returns the error that lost the game. It is one of the mistakes since the stack was last low, made while the game
     * could still be saved. Against a rival, it is one that plainly risked the game. Alone, a stack goes bad well before
     * the bot would fail to save it, so it is the costliest that harmed the stack below the danger line.
     */
    private Optional<Verdict> turningPoint() {
        if (!overview.game().isLost() || isBelowDanger(overview.game().getWell())) {
            return Optional.empty();
        }
        int lastLow = overview.turns().stream()
                .filter(turn ->
                        2 * turn.situation().well().height() < overview.game().fetchRows())
                .mapToInt(Turn::number)
                .max()
                .orElse(0);
        List<Verdict> suspects = review.errorsThatMattered().stream()
                .filter(error -> error.grade().isSerious() && error.turn().number() >= lastLow)
                .toList();
        List<Verdict> harmful = suspects.stream()
                .filter(error -> !error.reason().orElseThrow().fault().isAboutReward())
                .toList();
        return harmful.stream()
                .filter(error -> !overview.mode().hasRival()
                        && isBelowDanger(error.situation().well()))
                .findFirst()
                .or(() -> fatalRisk(suspects))
                .or(() -> harmful.stream().findFirst());
    }

    private boolean isBelowDanger(Well well) {
        return well.height() < Graph.dangerFrom(overview.game().fetchRows());
    }

    /** Returns the first risk that was not survived or, if all seem to have been, the last. */
    private Optional<Verdict> fatalRisk(List<Verdict> suspects) {
        List<Verdict> risks = suspects.stream()
                .filter(error -> error.risk().added() >= Verdict.Risk.DEADLY)
                .sorted(Comparator.comparingInt(error -> error.turn().number()))
                .toList();
        return risks.stream()
                .filter(error -> overview.turns().size() - error.turn().number() <= SURVIVED_BRICKS)
                .findFirst()
                .or(() -> risks.stream().reduce((earlier, later) -> later));
    }

    /** Returns a sprint's fastest stretch, or else the greatest clear, or else the longest run of best placements. */
    private Optional<Moment> bestPlay() {
        return overview.sprint()
                .flatMap(this::fastestStretch)
                .or(this::bestClear)
                .or(this::bestRun);
    }

    private Optional<Moment> fastestStretch(SprintTimes times) {
        return times.fastestStretch()
                .filter(first -> times.stepsOfStretch(first) > 0)
                .filter(first -> !verdictOn(first).grade().isError())
                .map(first -> {
                    double seconds = Graph.seconds(times.stepsOfStretch(first));
                    String sentence = Text.get(
                            "moment.best_play.stretch", SprintTimes.STRETCH, seconds, SprintTimes.STRETCH / seconds);
                    return Moment.praise(verdictOn(first), sentence);
                });
    }

    private Verdict verdictOn(Turn turn) {
        return review.verdicts().get(turn.number() - 1);
    }

    private Optional<Moment> bestClear() {
        return review.verdicts().stream()
                .filter(verdict ->
                        !verdict.grade().isError() && outcomeOf(verdict).lines() > 0)
                .max(Comparator.comparingInt(verdict -> rewardOf(outcomeOf(verdict))))
                .map(verdict -> Moment.praise(verdict, praiseOf(verdict)));
    }

    private int rewardOf(Outcome outcome) {
        return overview.mode().hasRival()
                ? outcome.attack()
                : overview.mode().isRace() ? outcome.lines() : outcome.points();
    }

    private String praiseOf(Verdict verdict) {
        Outcome outcome = outcomeOf(verdict);
        boolean isPlainLine = outcome.lines() == 1
                && outcome.placement().spin() == Spin.NONE
                && outcome.attack() == 0
                && !outcome.clear().perfect();
        String clear = isPlainLine
                ? Text.get("moment.best_play.line")
                : Text.get("moment.best_play.clear", Frame.resultOf(outcome));
        return outcome.clear().combo() > 1
                ? clear + " "
                        + Text.get("moment.best_play.combo", outcome.clear().combo() + 1)
                : clear;
    }

    private static Outcome outcomeOf(Verdict verdict) {
        return Outcome.of(verdict.situation(), verdict.turn().placement());
    }

    private Optional<Moment> bestRun() {
        List<Verdict> verdicts = review.verdicts();
        int longest = 0;
        int start = 0;
        int run = 0;
        for (int i = 0; i < verdicts.size(); i++) {
            Verdict verdict = verdicts.get(i);
            boolean isClean = verdict.grade() == Grade.BEST
                    && !verdict.risk().wasLostAlready()
                    && !outcomeOf(verdict).addsHoles();
            run = isClean ? run + 1 : 0;
            if (run > longest) {
                longest = run;
                start = i + 1 - run;
            }
        }
        return longest == 0
                ? Optional.empty()
                : Optional.of(Moment.praise(verdicts.get(start), Text.get("moment.best_play.run", longest)));
    }
}
