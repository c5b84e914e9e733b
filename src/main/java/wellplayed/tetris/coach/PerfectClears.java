package wellplayed.tetris.coach;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.search.Movement;
import wellplayed.tetris.search.PerfectClear;
import wellplayed.tetris.search.Placement;

/** Finds a perfect clear for the bricks that a player sees. */
public final class PerfectClears {
    private PerfectClears() {}

    /** Returns the lowest perfect clear, or an empty list. Each placement applies to the well after the ones before. */
    public static List<Placement> find(Situation situation) {
        for (int height = Math.max(1, situation.well().height()); height <= PerfectClear.MAX_HEIGHT; height++) {
            Optional<List<Placement>> line = find(situation, height);
            if (line.isPresent()) {
                return line.get();
            }
        }
        return List.of();
    }

    /** Treats the held brick as the first of the queue. If hold is used up, tries each first placement in turn. */
    private static Optional<List<Placement>> find(Situation situation, int height) {
        boolean hold = situation.rules().has(Property.HOLD);
        if (!hold || situation.counters().canHold()) {
            List<Shape> queue = Stream.concat(situation.hold().stream(), situation.queue().stream())
                    .toList();
            return new PerfectClear(situation.well(), height, hold, Movement.of(situation.rules())).find(queue);
        }
        return situation.placements().stream()
                .filter(first -> first.cells().stream().allMatch(cell -> cell.y() < height))
                .flatMap(first -> findAfter(Outcome.of(situation, first), height).stream())
                .findFirst();
    }

    private static Optional<List<Placement>> findAfter(Outcome first, int height) {
        return first.clear().perfect()
                ? Optional.of(List.of(first.placement()))
                : find(first.after(), height - first.lines())
                        .map(rest -> Stream.concat(Stream.of(first.placement()), rest.stream())
                                .toList());
    }
}
