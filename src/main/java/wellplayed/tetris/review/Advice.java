package wellplayed.tetris.review;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Verdict;
import wellplayed.text.Text;

/**
 * The one thing to do differently in the next game.
 *
 * @param evidence what in the reviewed play the tip is based on
 */
public record Advice(String tip, String evidence) {
    /** One error, however costly, counts no more than this towards a kind, so that a habit outweighs an accident. */
    private static final double MOST_LOSS = 4;

    /**
     * Advises on the kind of error that has cost the most.
     *
     * @param survivalFirst whether to pass over the kinds that only give up a reward, if there are others
     */
    static Advice of(List<Verdict> errors, boolean survivalFirst) {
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
                        kind.getKey().tip(),
                        evidence(kind.getKey(), kind.getValue().size(), errors.size())))
                .orElse(new Advice(Text.get("advice.none"), Text.get("advice.none.evidence")));
    }

    private static String evidence(Fault fault, int times, int errors) {
        return errors == 1
                ? Text.get("advice.evidence.only", fault.title())
                : Text.get("advice.evidence", times, fault.title(), errors);
    }

    private static double weightOf(List<Verdict> errors) {
        return errors.stream()
                .mapToDouble(error -> Math.min(MOST_LOSS, error.loss()))
                .sum();
    }

    /** Advises on the use of time that could save the most. It is empty if none could save anything. */
    static Optional<Advice> of(SprintTimes times) {
        SprintTimes.Use use = times.greatestSaving();
        return use.seconds() > 0
                ? Optional.of(new Advice(
                        Text.get("advice.sprint." + use.key()),
                        Text.get("advice.sprint." + use.key() + ".evidence", use.count(), use.seconds())))
                : Optional.empty();
    }
}
