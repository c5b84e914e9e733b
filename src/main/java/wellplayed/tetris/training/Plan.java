package wellplayed.tetris.training;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import wellplayed.tetris.search.Assembly;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/** A way to finish a shape: the assembly that it goes on from, and its placements in order. */
public record Plan(Assembly from, List<Assembly.Play> plays) {
    static Optional<Plan> of(Assembly from, Deal bricks) {
        return from.order(bricks.hold(), bricks.queue(), true).map(plays -> new Plan(from, plays));
    }

    /** Returns the plan of the first of some assemblies that the bricks can finish. */
    static Optional<Plan> ofAny(List<Assembly> candidates, Deal bricks) {
        return candidates.stream()
                .map(from -> of(from, bricks))
                .filter(Optional::isPresent)
                .map(Optional::orElseThrow)
                .findFirst();
    }

    /** Returns the rest of this plan's shape after a placement, if that belongs to it and the other bricks can finish it. */
    public Optional<Plan> after(Placement placement, Deal left) {
        return from.after(placement).flatMap(rest -> of(rest, left));
    }

    /** Names the bricks in the order of their placement, as in "I; hold, then L; O". */
    public String describe() {
        return plays.stream()
                .map(play -> Text.get(
                        play.holds() ? "plan.held" : "plan.piece",
                        play.placement().shape()))
                .collect(Collectors.joining(Text.get("plan.separator")));
    }
}
