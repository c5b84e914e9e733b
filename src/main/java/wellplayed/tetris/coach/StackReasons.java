package wellplayed.tetris.coach;

import static wellplayed.tetris.coach.Reason.when;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.PackedPlacement;

/** The reasons that concern the stack: holes, wells, garbage, height and surface. Weights are in {@linkplain Measure rows}. */
final class StackReasons {
    private static final double DECISIVE = 100;
    private static final double GRAVE = 5;
    private static final double HEAVY = 3;
    private static final double NOTABLE = 2;
    private static final double SLIGHT = 1;
    private static final double FAINT = 0.5;

    /** The smallest difference in {@link StackProfile#roughness()} that a player can easily see. */
    private static final int VISIBLE_ROUGHNESS = 3;

    private final Contrast lines;
    private final StackProfile before;
    private final StackProfile played;
    private final StackProfile better;
    private final int waiting;

    StackReasons(Contrast lines) {
        this.lines = lines;
        before = lines.before;
        played = lines.played.profile();
        better = lines.better.profile();
        waiting = lines.situation.counters().waiting();
    }

    Stream<Reason> all() {
        return Stream.of(
                        topOut(),
                        intoGarbage(),
                        shortRun(),
                        buriedGarbage(),
                        coveredWell(),
                        newHoles(),
                        buriedHole(),
                        holesLeft(),
                        lessDug(),
                        missedClear(),
                        deepGaps(),
                        noPlace(),
                        highStack(),
                        roughSurface(),
                        slowTuck())
                .flatMap(Optional::stream);
    }

    private Optional<Reason> topOut() {
        boolean isDoomed = lines.isInBothPlayersLines(Outcome::topsOut)
                && lines.betterLine.stream().noneMatch(Outcome::topsOut);
        return when(lines.played.topsOut() && !lines.better.topsOut(), Fault.TOP_OUT, DECISIVE, "topOut")
                .or(() -> when(isDoomed, Fault.TOP_OUT, DECISIVE, "topOutSoon"));
    }

    private Optional<Reason> intoGarbage() {
        boolean letsIn = lines.rowsDue > 0 && lines.played.lines() == 0 && lines.better.lines() > 0;
        int cancelled = Math.min(waiting, lines.better.attack());
        double weight = (lines.isInDanger() ? GRAVE + SLIGHT : FAINT) + cancelled;
        String key = cancelled > 0 ? "notCancelled" : "notBlocked";
        return when(letsIn, Fault.INTO_GARBAGE, weight, key, waiting, cancelled);
    }

    /** Garbage does not rise after a brick that clears a line, so a run of clears holds it off. */
    private Optional<Reason> shortRun() {
        int run = Contrast.runOfClears(lines.betterLine);
        int own = lines.playersRun();
        boolean isShort = waiting > 1 && lines.isInDanger() && own > 0 && run > own + 1;
        return when(isShort, Fault.INTO_GARBAGE, GRAVE, "holdsOff", waiting, run, own);
    }

    /** Only the hole of the highest garbage row counts, since it is the next to be dug out. */
    private Optional<Reason> buriedGarbage() {
        return before.garbageHole()
                .filter(hole -> isAbove(lines.played, hole) && !isAbove(lines.better, hole) && !digsAnyway())
                .map(hole -> before.height(hole.x()) <= hole.y()
                        ? Reason.of(Fault.BURIED_GARBAGE, GRAVE, "garbageWell", hole.x() + 1)
                        : Reason.of(Fault.BURIED_GARBAGE, NOTABLE + digLead(), "garbageHole", hole.x() + 1));
    }

    /** Tells whether the best line after the placement digs garbage out all the same. */
    private boolean digsAnyway() {
        return lines.playersSum(Outcome::dug) > 0 && lines.lead(Outcome::dug) <= 0;
    }

    private double digLead() {
        double rowsEach = lines.measure == Measure.DIG_BRICKS ? SLIGHT : FAINT;
        return Math.max(0, lines.lead(Outcome::dug)) * rowsEach;
    }

    private Optional<Reason> coveredWell() {
        Situation after = lines.played.after();
        boolean iInView = after.queue().contains(Shape.I) || after.hold().equals(Optional.of(Shape.I));
        double weight = (lines.lastingHoles() > 0 || iInView ? GRAVE - FAINT : HEAVY) + lines.cappedTetris();
        return Arrays.stream(before.deepGaps())
                .filter(x -> covers(lines.played, x) && !covers(lines.better, x))
                .mapToObj(x -> Reason.of(
                        Fault.COVERED_WELL, weight, iInView ? "wellForLong" : "well", x + 1, lines.nameOf(Shape.I)))
                .findFirst();
    }

    private boolean covers(Outcome outcome, int x) {
        return outcome.profile().holes().contains(new Cell(x, before.height(x)));
    }

    /** A hole that the bricks in view can repair, or that is the roof of a T-slot, is seldom the main cause. */
    private Optional<Reason> newHoles() {
        int made = played.holeCount() - before.holeCount();
        int others = better.holeCount() - before.holeCount();
        boolean isSlot =
                lines.measure.rewardsSpins() && lines.slotLines(played.well()) > lines.slotLines(before.well());
        boolean lasts = lines.lastingHoles() > 0 || !lines.measure.rewardsSpins();
        double weight = lasts ? HEAVY + SLIGHT : NOTABLE + FAINT;
        String key = others > 0 ? "moreHoles" : "holes";
        return when(made > Math.max(0, others) && !isSlot, Fault.HOLE, weight, key, made, others);
    }

    private Optional<Reason> buriedHole() {
        List<Cell> holes = before.holes();
        int top = holes.stream().mapToInt(Cell::y).max().orElse(0);
        double weight = lines.lastingHoles() > 0 ? NOTABLE + FAINT : SLIGHT;
        return holes.stream()
                .filter(hole -> hole.y() == top && isAbove(lines.played, hole) && !isAbove(lines.better, hole))
                .map(hole -> Reason.of(Fault.BURIED_HOLE, weight, "buried", hole.x() + 1))
                .findFirst();
    }

    private static boolean isAbove(Outcome outcome, Cell hole) {
        return outcome.lines() == 0
                && outcome.placement().cells().stream().anyMatch(cell -> cell.x() == hole.x() && cell.y() > hole.y());
    }

    private Optional<Reason> holesLeft() {
        boolean mends = better.holeCount() < Math.min(before.holeCount(), played.holeCount());
        return when(mends, Fault.BURIED_HOLE, lines.lastingHoles() > 0 ? HEAVY : SLIGHT + FAINT, "mend");
    }

    private Optional<Reason> lessDug() {
        int dug = lines.betterLine.stream().mapToInt(Outcome::dug).sum();
        int own = (int) lines.playersSum(Outcome::dug);
        return when(dug > own, Fault.BURIED_GARBAGE, SLIGHT + digLead(), own > 0 ? "dig" : "digAny", dug, own);
    }

    private Optional<Reason> missedClear() {
        boolean missed = lines.played.lines() == 0 && lines.better.lines() > 0;
        return lines.isInDanger()
                ? when(
                        missed,
                        Fault.MISSED_CLEAR,
                        GRAVE,
                        "linesInDanger",
                        before.well().height())
                : when(
                        missed && !lines.measure.rewardsSpins(),
                        Fault.MISSED_CLEAR,
                        SLIGHT,
                        "lines",
                        lines.better.lines());
    }

    private Optional<Reason> deepGaps() {
        int[] gaps = played.deepGaps();
        if (gaps.length <= better.deepGaps().length) {
            return Optional.empty();
        }
        String longBrick = lines.nameOf(Shape.I);
        return gaps.length > 1
                ? when(true, Fault.DEEP_GAP, NOTABLE + FAINT, "twoGaps", gaps[0] + 1, gaps[1] + 1, longBrick)
                : when(
                        before.depth(gaps[0]) < StackProfile.DEEP,
                        Fault.DEEP_GAP,
                        FAINT,
                        "gap",
                        gaps[0] + 1,
                        played.depth(gaps[0]),
                        longBrick);
    }

    /** Looks at the next two bricks, since the stack will have changed before the others come. */
    private Optional<Reason> noPlace() {
        return lines.played.after().queue().stream()
                .limit(2)
                .filter(next -> !lines.hasCleanPlace(lines.played, next) && lines.hasCleanPlace(lines.better, next))
                .map(next -> Reason.of(
                        Fault.NO_PLACE,
                        lines.lastingHoles() > 0 ? HEAVY : SLIGHT + FAINT,
                        "noPlace",
                        lines.nameOf(next)))
                .findFirst();
    }

    private Optional<Reason> highStack() {
        int height = played.well().height();
        int other = better.well().height();
        boolean matters = lines.isInDanger() ? height > other : height > other + 1;
        // One row seldom decides anything below the very top, and a clear that was passed up says more than any height.
        boolean isMarked = lines.isAtTheTop() || (lines.isInDanger() && height > other + 1);
        double weight = isMarked ? Math.min(GRAVE - FAINT, NOTABLE + SLIGHT * (height - other)) : SLIGHT;
        return waiting > 0 && lines.isInDanger()
                ? when(matters, Fault.INTO_GARBAGE, weight, "highWithGarbage", waiting, height, other)
                : when(matters, Fault.HIGH_STACK, weight, "high", height, other);
    }

    private Optional<Reason> roughSurface() {
        int rougherBy = played.roughness() - better.roughness();
        return when(
                rougherBy >= VISIBLE_ROUGHNESS && better.holeCount() <= played.holeCount(),
                Fault.ROUGH_SURFACE,
                SLIGHT + FAINT / 2,
                "rough");
    }

    private Optional<Reason> slowTuck() {
        Bitboard board = Bitboard.of(before.well());
        boolean tucks = PackedPlacement.isCovered(PackedPlacement.of(lines.played.placement()), board)
                && !PackedPlacement.isCovered(PackedPlacement.of(lines.better.placement()), board);
        return when(tucks && lines.measure == Measure.SPRINT_BRICKS, Fault.SLOW_TUCK, SLIGHT, "tuck");
    }
}
