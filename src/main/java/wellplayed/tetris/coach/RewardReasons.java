package wellplayed.tetris.coach;

import static wellplayed.tetris.coach.Reason.when;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Spin;

/**
 * The reasons that concern what a line earns: perfect clears, T-spins, Tetrises, combos and back-to-back. A missed clear
 * weighs what the coach's line earns more than the player's, and something on top if it was there for the taking.
 */
final class RewardReasons {
    private static final double PERFECT_CLEAR = 10;
    private static final double WITHIN_REACH = 2;
    private static final double LIKELY = 1.6;
    private static final double POSSIBLE = 0.8;

    /** A clear with one of this many bricks follows plainly from the first of them. */
    private static final int SOON = 3;

    private final Contrast lines;
    private final Outcome played;
    private final Outcome better;

    /** How many {@linkplain Measure rows} the coach's line earns more than the player's. */
    private final double lead;

    RewardReasons(Contrast lines) {
        this.lines = lines;
        played = lines.played;
        better = lines.better;
        lead = Math.max(0, lines.lead(lines.measure::earnedBy));
    }

    Stream<Reason> all() {
        Stream<Optional<Reason>> reasons = switch (lines.measure) {
            case ATTACK, POINTS ->
                Stream.of(
                        perfectClear(),
                        readyClear(),
                        surge(),
                        laterSpin(),
                        slot(),
                        laterSlot(),
                        smallerSpin(),
                        spentT(),
                        spentI(),
                        tetris(),
                        combo(),
                        brokenChain(),
                        laterChain(),
                        laterMini(),
                        smallClear(),
                        filledWell());
            case CLASSIC_POINTS -> Stream.of(readyClear(), tetris(), smallClear(), filledWell());
            case DIG_BRICKS, SPRINT_BRICKS -> Stream.of();
        };
        return reasons.flatMap(Optional::stream);
    }

    /** Returns what a later clear of the coach's accounts for, which is no more than it earns. */
    private double shareOf(Outcome clear) {
        return Math.min(lead, lines.measure.earnedBy(clear)) + POSSIBLE;
    }

    private int piecesUntil(Outcome outcome) {
        return lines.betterLine.indexOf(outcome) + 1;
    }

    private Optional<Reason> perfectClear() {
        return lines.onlyInBetterLine(outcome -> outcome.clear().perfect())
                .map(found -> Reason.of(Fault.MISSED_PERFECT_CLEAR, PERFECT_CLEAR, "perfect", piecesUntil(found)));
    }

    /** A clear that the player takes a brick or two later has not been missed. */
    private Optional<Reason> readyClear() {
        boolean isHard = Clear.isHard(better.lines(), better.placement().spin());
        boolean missed = isHard && played.points() < better.points() && lines.lead(this::isLikeBetter) > 0;
        Fault fault =
                better.isSpinClear() ? Fault.WASTED_SPIN : better.isTetris() ? Fault.MISSED_TETRIS : Fault.MISSED_MINI;
        return when(missed, fault, lead + WITHIN_REACH, "ready", better.clearName());
    }

    private double isLikeBetter(Outcome outcome) {
        return outcome.lines() >= better.lines()
                        && outcome.placement().spin() == better.placement().spin()
                ? 1
                : 0;
    }

    private Optional<Reason> surge() {
        boolean missed =
                lines.situation.mode().hasRival() && better.surge() > 0 && lines.playersSum(Outcome::surge) == 0;
        return when(missed, Fault.MISSED_CLEAR, WITHIN_REACH, "surge", better.surge());
    }

    private Optional<Reason> laterSpin() {
        boolean spendsT = played.placement().shape() == Shape.T && !played.isSpinClear();
        return lines.onlyInBetterLine(Outcome::isSpinClear)
                .filter(spin -> piecesUntil(spin) > 1 || ownSpins() > 0)
                .map(spin -> {
                    if (ownSpins() > 0) {
                        int spins = (int) lines.betterLine.stream()
                                .filter(Outcome::isSpinClear)
                                .count();
                        return Reason.of(Fault.WASTED_SPIN, shareOf(spin), "moreSpins", spins, ownSpins());
                    }
                    String key = spendsT && better.placement().shape() != Shape.T ? "wastedT" : "laterSpin";
                    return Reason.of(Fault.WASTED_SPIN, shareOf(spin), key, piecesUntil(spin) - 1, spin.clearName());
                });
    }

    private Optional<Reason> smallerSpin() {
        int own = (int) lines.playersSum(this::spinLines);
        int more = (int) lines.lead(this::spinLines);
        return when(own > 0 && more > 0, Fault.WASTED_SPIN, lead + POSSIBLE / 2, "spinLines", own + more, own);
    }

    /** Even with no T-spin in view, a T is worth keeping for a slot that is yet to be built. */
    private Optional<Reason> spentT() {
        Predicate<Outcome> wastes = outcome -> outcome.placement().shape() == Shape.T && !outcome.keepsChain();
        boolean keeps = lines.betterLine.stream().noneMatch(wastes)
                && lines.betterEnd().after().hold().equals(Optional.of(Shape.T));
        return when(keeps && lines.isInBothPlayersLines(wastes), Fault.WASTED_SPIN, POSSIBLE, "spentT");
    }

    /** Likewise, an I is worth keeping for a well that is yet to be built. */
    private Optional<Reason> spentI() {
        Predicate<Outcome> wastes = outcome -> outcome.placement().shape() == Shape.I && !outcome.isTetris();
        boolean keeps = lines.betterEnd().after().hold().equals(Optional.of(Shape.I))
                && lines.betterLine.stream().noneMatch(wastes);
        return when(keeps && lines.isInBothPlayersLines(wastes), Fault.MISSED_TETRIS, POSSIBLE / 2, "spentI");
    }

    private int ownSpins() {
        return (int) lines.playersSum(outcome -> outcome.isSpinClear() ? 1 : 0);
    }

    private Optional<Reason> slot() {
        int after = lines.slotLines(played.after().well());
        int other = lines.slotLines(better.after().well());
        boolean isMissed = other >= 2 && after < other && !played.isSpinClear() && lines.lead(this::spinLines) >= 0;
        boolean wasThere = lines.slotLines(lines.before.well()) >= other;
        double weight = lines.lead(this::spinLines) > 0 || ownSpins() == 0 ? lead + WITHIN_REACH : POSSIBLE;
        return when(isMissed, Fault.WASTED_SPIN, weight, wasThere ? "spoiltSlot" : "unfinishedSlot", other);
    }

    private double spinLines(Outcome outcome) {
        return outcome.isSpinClear() ? outcome.lines() : 0;
    }

    private Optional<Reason> laterSlot() {
        boolean builds = lines.slotLines(lines.betterEnd().after().well()) >= 2
                && lines.slotLines(lines.playedEnd().after().well()) < 2
                && lines.lead(this::spinLines) >= 0;
        return when(builds, Fault.WASTED_SPIN, Math.nextDown(LIKELY), "laterSlot");
    }

    private Optional<Reason> tetris() {
        boolean spendsI =
                played.placement().shape() == Shape.I && better.placement().shape() != Shape.I;
        int own = (int) lines.playersSum(outcome -> outcome.isTetris() ? 1 : 0);
        return lines.onlyInBetterLine(Outcome::isTetris)
                .filter(tetris -> piecesUntil(tetris) > 1 || own > 0)
                .map(tetris -> {
                    // Of a T-spin and a Tetris that weigh the same, the T-spin takes the more planning and is named.
                    double weight = Math.nextDown(shareOf(tetris));
                    if (own > 0) {
                        int all = (int) lines.betterLine.stream()
                                .filter(Outcome::isTetris)
                                .count();
                        return Reason.of(Fault.MISSED_TETRIS, weight, "moreTetrises", all, own);
                    }
                    String key = spendsI ? "wastedI" : "laterTetris";
                    return Reason.of(Fault.MISSED_TETRIS, weight, key, piecesUntil(tetris) - 1, lines.nameOf(Shape.I));
                });
    }

    private Optional<Reason> combo() {
        int length = Contrast.longestCombo(lines.betterLine);
        boolean isLonger = length >= Contrast.COMBO && length > lines.playersCombo();
        boolean ends = lines.situation.combo() > 0 && played.lines() == 0 && better.lines() > 0;
        // What the T-spins and Tetrises among the clears earn has reasons of its own.
        double small = lines.lead(
                outcome -> outcome.isSpinClear() || outcome.isTetris() ? 0 : lines.measure.earnedBy(outcome));
        double gain = Math.max(0, Math.min(lead, small));
        double weight = length - lines.playersCombo() > 1 ? gain + (ends ? LIKELY : POSSIBLE) : POSSIBLE;
        return when(isLonger, Fault.BROKEN_COMBO, weight, ends ? "comboEnded" : "combo", length);
    }

    private Optional<Reason> brokenChain() {
        boolean allShapesSpin =
                Shape.ALL.stream().allMatch(lines.situation.rules().rotationSystem()::canSpin);
        boolean breaks = played.breaksChain() && lines.betterEnd().after().isBackToBackReady() && !better.breaksChain();
        double weight = lead + WITHIN_REACH;
        return when(breaks, Fault.BROKEN_CHAIN, weight, allShapesSpin ? "backToBackAnySpin" : "backToBack");
    }

    private Optional<Reason> laterChain() {
        boolean keeps = lines.betterLine.stream().noneMatch(Outcome::breaksChain);
        boolean breaks = !played.breaksChain() && lines.isInBothPlayersLines(Outcome::breaksChain);
        return when(keeps && breaks, Fault.BROKEN_CHAIN, LIKELY, "laterChain");
    }

    /** A mini spin is worth more the sooner it comes, since a far one says little about this placement. */
    private Optional<Reason> laterMini() {
        Predicate<Outcome> isMini =
                next -> next.keepsChain() && next.placement().spin() == Spin.MINI;
        return lines.onlyInBetterLine(isMini)
                .filter(mini -> piecesUntil(mini) > 1)
                .map(mini -> Reason.of(
                        Fault.MISSED_MINI,
                        piecesUntil(mini) > SOON ? LIKELY : POSSIBLE + shareOf(mini),
                        "laterMini",
                        piecesUntil(mini) - 1,
                        mini.clearName()));
    }

    private Optional<Reason> smallClear() {
        boolean burns = played.lines() > 0
                && !played.keepsChain()
                && !played.isTetris()
                && played.surge() == 0
                && better.lines() == 0;
        String key = lines.measure.rewardsSpins() ? "small" : "smallClassic";
        return when(burns, Fault.SMALL_CLEAR, played.lines() > 1 ? WITHIN_REACH + POSSIBLE : LIKELY, key);
    }

    private Optional<Reason> filledWell() {
        int ready = better.profile().tetrisRows();
        int own = played.profile().tetrisRows();
        boolean isBehind = ready > own && ready >= 2 && played.lines() == 0;
        return when(isBehind, Fault.MISSED_TETRIS, POSSIBLE * (ready - own), "readyRows", ready, own);
    }
}
