package wellplayed.tetris.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.coach.Reason.Claim;
import wellplayed.tetris.rules.Spin;

/**
 * Names the main cause of an error. {@link StackReasons}, {@link OutlookReasons} and {@link RewardReasons} list all
 * that is true of the two lines, each with an estimate of what it costs, and the weightiest is chosen. This has no
 * effect on the grade.
 */
final class Reasons {
    private Reasons() {}

    /** {@code isDeadly} tells whether the error risks the game, in which case a lost reward is beside the point. */
    static Reason of(Contrast lines, boolean isDeadly) {
        Comparator<Reason> byWeight = Comparator.comparingDouble(Reason::weight);
        Comparator<Reason> order = isDeadly || lines.isAtTheTop()
                ? Comparator.<Reason, Boolean>comparing(
                                reason -> !reason.fault().isAboutReward())
                        .thenComparing(byWeight)
                : byWeight;
        Reason main = all(lines).stream().max(order).orElse(Reason.of(Fault.LOOK_AHEAD, 0, "fit"));
        // A sentence about a spin has already said what the covered cells are for.
        boolean isAboutSpin = main.fault() == Fault.WASTED_SPIN || main.fault() == Fault.MISSED_MINI;
        Optional<Claim> defence =
                defence(lines).filter(claim -> !(isAboutSpin && claim.key().startsWith("roof")));
        return new Reason(main.fault(), main.claim(), main.weight(), defence);
    }

    static List<Reason> all(Contrast lines) {
        return Stream.of(new StackReasons(lines).all(), new OutlookReasons(lines).all(), new RewardReasons(lines).all())
                .flatMap(reasons -> reasons)
                .toList();
    }

    /** Explains why the coach's placement may cover more cells than the player's does. */
    private static Optional<Claim> defence(Contrast lines) {
        int holes = Math.max(lines.played.profile().holeCount(), lines.before.holeCount());
        if (lines.better.profile().holeCount() <= holes) {
            return Optional.empty();
        }
        List<Outcome> line = lines.betterLine;
        int openAt = IntStream.range(1, line.size())
                .filter(index -> line.get(index).profile().holeCount() <= holes)
                .findFirst()
                .orElse(0);
        if (openAt > 0) {
            return line.subList(1, openAt + 1).stream()
                    .filter(next -> next.lines() > 0 && next.placement().spin() != Spin.NONE)
                    .findFirst()
                    .map(spin -> Claim.of("roof", spin.clearName()))
                    .or(() -> Optional.of(Claim.of("reopened", openAt)));
        } else if (lines.slotLines(lines.betterEnd().after().well()) > 0 && lines.measure.rewardsSpins()) {
            return Optional.of(Claim.of("roofOfSlot"));
        }
        boolean isLower = lines.better.after().well().height()
                < lines.played.after().well().height();
        return Optional.of(Claim.of(isLower ? "coversButLower" : "coversAnyway"));
    }
}
