package wellplayed.tetris.review;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import wellplayed.tetris.coach.Cost;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Verdict;
import wellplayed.text.Text;

/**
 * The one thing to do differently in the next game.
 *
 * @param evidence what in the reviewed play the tip is based on
 * @param fault the kind of error that it is about, if it is about one
 */
public record Advice(String tip, String evidence, Optional<Fault> fault) {
    /** One error, however costly, counts no more than this towards a kind, so that a habit outweighs an accident. */
    private static final double MOST_LOSS = 4;

    /**
     * Advises on the kind of error that has cost the most. It is empty if there are no errors.
     *
     * @param survivalFirst whether to pass over the kinds that only give up a reward, if there are others
     */
    static Optional<Advice> of(List<Verdict> errors, boolean survivalFirst) {
        Map<Fault, List<Verdict>> byFault = errors.stream()
                .collect(Collectors.groupingBy(
                        error -> error.reason().orElseThrow().fault(),
                        () -> new EnumMap<>(Fault.class),
                        Collectors.toList()));
        Comparator<Map.Entry<Fault, List<Verdict>>> order =
                Comparator.<Map.Entry<Fault, List<Verdict>>, Boolean>comparing(
                                kind -> kind.getKey() != Fault.LOOK_AHEAD)
                        .thenComparing(kind -> !(survivalFirst && kind.getKey().isAboutReward()))
                        .thenComparingDouble(kind -> weightOf(kind.getValue()));
        return byFault.entrySet().stream()
                .max(order)
                .map(kind -> new Advice(
                        kind.getKey().tip(), evidence(kind.getKey(), kind.getValue()), Optional.of(kind.getKey())));
    }

    /** Adds up what some errors of one kind have cost. Chances of topping out do not add up, so they are only named. */
    private static String evidence(Fault fault, List<Verdict> errors) {
        List<Cost> costs = errors.stream().map(Verdict::cost).toList();
        if (costs.stream().anyMatch(cost -> cost.unit() == Cost.Unit.TOP_OUT_CHANCE)) {
            return Text.get("advice.evidence.risk", errors.size(), fault.title());
        }
        Cost total = costs.stream()
                .reduce((sum, next) ->
                        new Cost(sum.amount() + next.amount(), Math.hypot(sum.error(), next.error()), sum.unit()))
                .orElseThrow();
        return Text.get("advice.evidence", errors.size(), fault.title(), total.describe());
    }

    private static double weightOf(List<Verdict> errors) {
        return errors.stream()
                .mapToDouble(error -> Math.min(MOST_LOSS, error.loss()))
                .sum();
    }

    /** Advises a player whom the coach cannot fault. */
    static Advice withoutErrors(boolean hasLost) {
        return new Advice(
                Text.get(hasLost ? "advice.none.lost" : "advice.none"),
                Text.get("advice.none.evidence"),
                Optional.empty());
    }

    /** Advises on the use of time that could save the most. It is empty if none could save anything. */
    static Optional<Advice> of(SprintTimes times) {
        SprintTimes.Use use = times.greatestSaving();
        return use.seconds() > 0
                ? Optional.of(new Advice(
                        Text.get("advice.sprint." + use.key()),
                        Text.get("advice.sprint." + use.key() + ".evidence", use.count(), use.seconds()),
                        Optional.empty()))
                : Optional.empty();
    }
}
