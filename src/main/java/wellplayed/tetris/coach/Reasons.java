package wellplayed.tetris.coach;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.coach.Verdict.Reason;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.PackedPlacement;
import wellplayed.text.Text;

/** Explains an error by a visible difference between the played and the better placement, not by the evaluation. */
final class Reasons {
    /** The smallest difference in {@link StackProfile#roughness()} that a player can easily see. */
    private static final int VISIBLE_ROUGHNESS = 3;

    /** Once the stack is within this many rows of the top, its height matters more than any hole. */
    private static final int DANGER_ROWS = 6;

    private final Situation situation;
    private final StackProfile before;
    private final List<Outcome> playedLine;
    private final List<Outcome> betterLine;
    private final Outcome played;
    private final Outcome better;

    /** Whether the mode rewards T-spins and Tetrises above other clears. */
    private final boolean rewardsSpins;

    /** Whether the rules let every shape spin, as league does. */
    private final boolean allShapesSpin;

    private Reasons(Verdict verdict) {
        situation = verdict.situation();
        before = new StackProfile(situation.well());
        playedLine = Outcome.ofLine(situation, verdict.played());
        betterLine = Outcome.ofLine(situation, verdict.better());
        played = playedLine.get(0);
        better = betterLine.get(0);
        rewardsSpins =
                situation.objective() == Objective.SCORE || situation.mode().hasRival();
        allShapesSpin = Shape.ALL.stream().allMatch(situation.rules().rotationSystem()::canSpin);
    }

    /** Returns the first reason that applies. The most serious and most obvious reasons are tried first. */
    static Reason of(Verdict verdict) {
        Reasons all = new Reasons(verdict);
        return all.topOut()
                .or(all::nearTheTop)
                .or(all::coveredWell)
                .or(all::missedBigClear)
                .or(all::newHoles)
                .or(all::missedMini)
                .or(all::missedClear)
                .or(all::buriedHole)
                .or(all::smallClear)
                .or(all::wastedSpin)
                .or(all::missedSurge)
                .or(all::holesLeft)
                .or(all::deepGap)
                .or(all::noPlace)
                .or(all::highStack)
                .or(all::roughSurface)
                .or(all::slowTuck)
                .or(all::laterClears)
                .orElse(new Reason(Fault.LOOK_AHEAD, "fit", List.of()));
    }

    private static Optional<Reason> when(boolean holds, Fault fault, String claim, Object... facts) {
        return holds ? Optional.of(new Reason(fault, claim, List.of(facts))) : Optional.empty();
    }

    private String nameOf(Shape shape) {
        return situation.rules().nameOf(shape);
    }

    private Optional<Reason> topOut() {
        return when(played.topsOut() && !better.topsOut(), Fault.TOP_OUT, "topOut");
    }

    private Optional<Reason> nearTheTop() {
        Well well = played.profile().well();
        return highStack().filter(reason -> well.height() > well.rows() - DANGER_ROWS);
    }

    private Optional<Reason> coveredWell() {
        boolean iInView = played.after().queue().contains(Shape.I)
                || played.after().hold().equals(Optional.of(Shape.I));
        String claim = iInView ? "wellForLong" : "well";
        return Arrays.stream(before.deepGaps())
                .filter(x -> covers(played, x) && !covers(better, x))
                .mapToObj(x -> new Reason(Fault.COVERED_WELL, claim, List.of(x + 1, nameOf(Shape.I))))
                .findFirst();
    }

    private boolean covers(Outcome outcome, int x) {
        return outcome.lines() == 0 && outcome.profile().holes().contains(new Cell(x, before.height(x)));
    }

    private Optional<Reason> missedBigClear() {
        boolean missedSpin = rewardsSpins && better.isSpinClear() && !played.isSpinClear();
        boolean missedTetris = better.lines() == Clear.MOST_LINES && played.lines() < better.lines();
        return when(missedSpin, Fault.WASTED_SPIN, "spin", better.lines())
                .or(() -> when(missedTetris, Fault.MISSED_CLEAR, "four", nameOf(Shape.I)));
    }

    private Optional<Reason> newHoles() {
        int made = played.profile().holeCount() - before.holeCount();
        int others = better.profile().holeCount() - before.holeCount();
        String claim = others > 0 ? "moreHoles" : "holes";
        return when(made > Math.max(0, others), Fault.HOLE, claim, made, others);
    }

    private Optional<Reason> missedMini() {
        boolean isMiniClear = better.lines() > 0 && better.placement().spin() == Spin.MINI;
        Shape shape = better.placement().shape();
        String spin = shape == Shape.T ? Text.get("spin.miniT") : Text.get("spin.of", nameOf(shape));
        boolean missed = rewardsSpins && allShapesSpin && isMiniClear && !played.keepsChain();
        return when(missed, Fault.MISSED_MINI, "mini", better.lines(), spin);
    }

    private Optional<Reason> missedSurge() {
        boolean missed = situation.mode().hasRival() && better.surge() > played.surge();
        return when(missed, Fault.MISSED_CLEAR, "surge", better.surge());
    }

    private Optional<Reason> missedClear() {
        boolean missedLines = !rewardsSpins && played.lines() == 0 && better.lines() > 0;
        return when(better.dug() > played.dug(), Fault.MISSED_CLEAR, "dig")
                .or(() -> when(missedLines, Fault.MISSED_CLEAR, "lines", better.lines()));
    }

    /** Only the highest holes count, since they are the next to be dug out. */
    private Optional<Reason> buriedHole() {
        int top = before.holes().stream().mapToInt(Cell::y).max().orElse(0);
        return before.holes().stream()
                .filter(hole -> hole.y() == top && isAbove(played, hole) && !isAbove(better, hole))
                .map(hole -> new Reason(Fault.BURIED_HOLE, "buried", List.of(hole.x() + 1)))
                .findFirst();
    }

    private static boolean isAbove(Outcome outcome, Cell hole) {
        return outcome.lines() == 0
                && outcome.placement().cells().stream().anyMatch(cell -> cell.x() == hole.x() && cell.y() > hole.y());
    }

    private Optional<Reason> smallClear() {
        boolean small = played.lines() > 0 && !played.keepsChain() && better.lines() == 0;
        String breaksChain = allShapesSpin ? "backToBackAnySpin" : "backToBack";
        return when(small && rewardsSpins && situation.isBackToBackReady(), Fault.SMALL_CLEAR, breaksChain)
                .or(() -> when(small && rewardsSpins, Fault.SMALL_CLEAR, "small"))
                .or(() -> when(small && situation.objective() == Objective.CLASSIC, Fault.SMALL_CLEAR, "smallClassic"));
    }

    private Optional<Reason> wastedSpin() {
        boolean lost = rewardsSpins
                && betterLine.stream().anyMatch(Outcome::isSpinClear)
                && playedLine.stream().noneMatch(Outcome::isSpinClear);
        String claim = played.placement().shape() == Shape.T ? "wastedT" : "laterSpin";
        return when(lost, Fault.WASTED_SPIN, claim, nameOf(Shape.T));
    }

    private Optional<Reason> holesLeft() {
        int left = better.profile().holeCount();
        return when(left < before.holeCount() && left < played.profile().holeCount(), Fault.BURIED_HOLE, "mend");
    }

    private Optional<Reason> deepGap() {
        int[] gaps = played.profile().deepGaps();
        return Arrays.stream(gaps)
                .filter(x -> gaps.length > better.profile().deepGaps().length && before.depth(x) < StackProfile.DEEP)
                .mapToObj(x -> new Reason(
                        Fault.DEEP_GAP, "gap", List.of(x + 1, played.profile().depth(x), nameOf(Shape.I))))
                .findFirst();
    }

    private Optional<Reason> noPlace() {
        List<Shape> next = played.after().queue();
        boolean noFit = !next.isEmpty() && !hasCleanPlace(played, next.get(0)) && hasCleanPlace(better, next.get(0));
        return noFit ? when(true, Fault.NO_PLACE, "noPlace", nameOf(next.get(0))) : Optional.empty();
    }

    /** Tells whether a shape has a placement after this outcome that adds no hole. */
    private static boolean hasCleanPlace(Outcome outcome, Shape shape) {
        Well well = outcome.profile().well();
        MoveGenerator generator = new MoveGenerator(outcome.after().rules(), well.rows(), true);
        return generator.list(well, shape, outcome.lines() > 0).stream()
                .map(placement -> new StackProfile(placement.appliedTo(well.copy())))
                .anyMatch(after -> after.holeCount() <= outcome.profile().holeCount());
    }

    private Optional<Reason> highStack() {
        int height = played.profile().well().height();
        int other = better.profile().well().height();
        return when(height >= other + 2, Fault.HIGH_STACK, "high", height, other);
    }

    private Optional<Reason> roughSurface() {
        int rougherBy = played.profile().roughness() - better.profile().roughness();
        return when(rougherBy >= VISIBLE_ROUGHNESS, Fault.ROUGH_SURFACE, "rough");
    }

    private Optional<Reason> slowTuck() {
        Bitboard board = Bitboard.of(before.well());
        boolean tucks = PackedPlacement.isCovered(PackedPlacement.of(played.placement()), board)
                && !PackedPlacement.isCovered(PackedPlacement.of(better.placement()), board);
        return when(tucks && situation.mode().isRace(), Fault.SLOW_TUCK, "tuck");
    }

    private Optional<Reason> laterClears() {
        int own = playedLine.stream().mapToInt(Outcome::lines).sum();
        int other = betterLine.stream().mapToInt(Outcome::lines).sum();
        return when(other > own, Fault.LOOK_AHEAD, "later", other, own);
    }
}
