package wellplayed.tetris.coach;

import static wellplayed.tetris.coach.Reason.when;

import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Shape;

/** The reasons that show only once all the bricks in view are placed. Weights are in {@linkplain Measure rows}. */
final class OutlookReasons {
    private static final double FORCED_HOLE = 1.75;
    private static final double TWO_WELLS = 1.2;
    private static final double COVERED_GARBAGE = 1;
    private static final double BUMPS = 0.7;
    private static final double ROW_OF_HEIGHT = 0.3;
    private static final double ROW_OF_HEIGHT_IN_DANGER = 1.2;

    /** The smallest difference in {@link StackProfile#roughness()} that stands out after several bricks. */
    private static final int VISIBLE_ROUGHNESS = 4;

    private final Contrast lines;
    private final StackProfile better;

    OutlookReasons(Contrast lines) {
        this.lines = lines;
        better = lines.betterEnd().profile();
    }

    /** Returns none if the lines end at different bricks, as when one of them ends the game. */
    Stream<Reason> all() {
        boolean isComparable = lines.betterLine.size() > 1 && lines.playedLine.size() == lines.betterLine.size();
        return isComparable
                ? Stream.of(holes(), garbage(), height(), wells(), bumps()).flatMap(Optional::stream)
                : Stream.empty();
    }

    private Optional<Reason> holes() {
        int more = lines.lastingHoles();
        boolean isSlot = lines.measure.rewardsSpins()
                && lines.slotLines(lines.playedEnd().after().well()) > 0;
        boolean grows =
                lines.playedEnd().profile().holeCount() > lines.played.profile().holeCount();
        Fault fault = grows ? Fault.NO_PLACE : Fault.BURIED_HOLE;
        return when(more > 0 && !isSlot, fault, FORCED_HOLE, grows ? "forcedHole" : "holesStay", more);
    }

    private Optional<Reason> garbage() {
        int own = lines.playersAtEnd(StackProfile::cellsAboveGarbageHole);
        int other = better.cellsAboveGarbageHole();
        boolean isBehind = own > other && lines.lead(Outcome::dug) >= 0;
        return when(isBehind, Fault.BURIED_GARBAGE, COVERED_GARBAGE, "laterCover", own, other);
    }

    private Optional<Reason> height() {
        int own = lines.playersAtEnd(stack -> stack.well().height());
        int other = better.well().height();
        double weight = (own - other) * (lines.isInDanger() ? ROW_OF_HEIGHT_IN_DANGER : ROW_OF_HEIGHT);
        return when(own > other + 1, Fault.HIGH_STACK, weight, "staysHigh", own, other);
    }

    private Optional<Reason> wells() {
        int own = lines.playersAtEnd(stack -> stack.deepGaps().length);
        boolean hasMore = own > 1 && own > better.deepGaps().length;
        return when(hasMore, Fault.DEEP_GAP, TWO_WELLS, "laterGaps", own, lines.nameOf(Shape.I));
    }

    private Optional<Reason> bumps() {
        int rougherBy = lines.playersAtEnd(StackProfile::roughness) - better.roughness();
        return when(rougherBy >= VISIBLE_ROUGHNESS, Fault.ROUGH_SURFACE, BUMPS, "laterRough");
    }
}
